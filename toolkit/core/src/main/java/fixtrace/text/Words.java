package fixtrace.text;

import fixtrace.io.Resource;
import fixtrace.learn.Counts;
import fixtrace.learn.Counts.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import opennlp.tools.stemmer.PorterStemmer;

/**
 * The text analysis of HERMES (section IV-B): split at non-word characters, camel case and underscores; lower the
 * case; drop stop words, numbers and single letters; stem. Nearly every view and linker uses it, so it cannot change
 * unless all their versions do.
 */
public final class Words {
    private static final Set<String> STOP_WORDS =
            Set.of(Resource.text(Words.class, "stop-words.txt").split("\\s+"));

    private static final WordCache STEMS = new WordCache(Words::analyse);
    private static final WordCache PARTS = new WordCache(Words::analysePart);

    private Words() {}

    /** The stems of prose or code, in order, with repeats. */
    public static List<String> stems(String text) {
        List<String> stems = new ArrayList<>();
        forEachStem(text, stem -> stems.add(stem.text()));
        return stems;
    }

    /** Each two words that follow one another, joined by a space. */
    public static List<String> bigrams(List<String> words) {
        return IntStream.range(1, words.size())
                .mapToObj(i -> words.get(i - 1) + " " + words.get(i))
                .toList();
    }

    /** How often each stem occurs in some texts. */
    public static Counts count(String... texts) {
        int characters = Arrays.stream(texts).mapToInt(String::length).sum();
        Counts counts = new Counts(Math.min(characters / 12, 1000));
        for (String text : texts) {
            forEachStem(text, counts::add);
        }
        return counts;
    }

    public static void forEachStem(String text, Consumer<Term> action) {
        for (int at = 0; at < text.length(); at++) {
            int start = at;
            while (at < text.length() && isWordCharacter(text.charAt(at))) {
                at++;
            }
            if (at - start > 1) {
                for (Term stem : STEMS.get(text, start, at)) {
                    action.accept(stem);
                }
            }
        }
    }

    /** Porter's stem of a lower-case word. */
    public static String stem(String word) {
        return new PorterStemmer().stem(word);
    }

    private static boolean isWordCharacter(char c) {
        return (c >= 'a' && c <= 'z') || c == '_' || Character.isLetterOrDigit(c);
    }

    private static List<Term> analyse(String word) {
        List<Term> stems = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= word.length(); at++) {
            boolean underscore = at < word.length() && word.charAt(at) == '_';
            if (at == word.length() || underscore || startsHump(word, at)) {
                Collections.addAll(stems, PARTS.get(word, start, at));
                start = underscore ? at + 1 : at;
            }
        }
        return stems;
    }

    private static List<Term> analysePart(String written) {
        String part = written.toLowerCase(Locale.ROOT);
        return part.length() > 1 && !STOP_WORDS.contains(part) && !part.chars().allMatch(Character::isDigit)
                ? List.of(Term.of(stem(part)))
                : List.of();
    }

    /** True at the P of {@code xmlParser} and of {@code XMLParser}. */
    private static boolean startsHump(String word, int at) {
        if (at == 0 || !Character.isUpperCase(word.charAt(at))) {
            return false;
        }
        char before = word.charAt(at - 1);
        return Character.isLowerCase(before)
                || (Character.isUpperCase(before)
                        && at + 1 < word.length()
                        && Character.isLowerCase(word.charAt(at + 1)));
    }
}
