package fixtrace.supbc;

import com.google.common.io.Resources;
import fixtrace.text.Words;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTaggerME;
import org.apache.commons.io.function.Uncheck;

/** The nouns of a text, by OpenNLP's part-of-speech tagger. Its model is loaded on first use. */
final class Nouns {
    private static final String MODEL_FILE = "/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin";
    private static final int MAX_WORDS = 300;
    private static final Pattern WORD = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*+");
    private static final POSModel MODEL =
            Uncheck.get(() -> new POSModel(Resources.getResource(Nouns.class, MODEL_FILE)));
    private static final ThreadLocal<POSTaggerME> TAGGER = ThreadLocal.withInitial(() -> new POSTaggerME(MODEL));

    /** The distinct stems of the nouns among the first 300 words. */
    static Set<String> stems(String text) {
        String[] words = WORD.matcher(text)
                .results()
                .limit(MAX_WORDS)
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
        String[] tags = words.length == 0 ? words : TAGGER.get().tag(words);
        Set<String> stems = new TreeSet<>();
        for (int i = 0; i < words.length; i++) {
            if ((tags[i].equals("NOUN") || tags[i].equals("PROPN")) && words[i].length() > 1) {
                stems.add(Words.stem(words[i]));
            }
        }
        return stems;
    }
}
