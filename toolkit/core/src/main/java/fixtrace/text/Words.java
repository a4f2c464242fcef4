package fixtrace.text;

import com.google.common.collect.Lists;
import fixtrace.io.Resource;
import fixtrace.learn.Counts;
import fixtrace.learn.Counts.Term;
import fixtrace.model.Identifiers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import opennlp.tools.stemmer.PorterStemmer;
import org.jspecify.annotations.Nullable;

/**
 * The text analysis of HERMES (section IV-B): split at non-word characters, camel case and underscores; lower the
 * case; drop stop words, numbers and single letters; stem. Nearly every view and linker uses it, so it cannot change
 * unless all their versions do.
 */
public final class Words {
    private static final Set<String> STOP_WORDS =
            Set.of(Resource.text(Words.class, "stop-words.txt").split("\\s+"));

    private static final Pattern TRAILER = Pattern.compile(
            "(?im)^[ \\t]*+(?:[a-z0-9.-]{1,60}-by:|change-id:|git-svn-id:|git-subtree-\\w++:|cc:|former-commit-id:|swift svn r\\d|\\(cherry picked from commit ).*+");

    /** The six patterns of the paper's Table II, rewritten to match the same tokens without backtracking. */
    private static final Pattern CODE_TERM = Pattern.compile(String.join(
            "|",
            "[A-Za-z]++[0-9]*+_.*+", // C notation: OPT_DRIVER
            "[A-Za-z]++[0-9]*+\\..++", // qualified name: options.add
            "[A-Za-z][^A-Z]*+[A-Z].*+", // camel case: OptionValidator
            "[A-Z0-9]++", // upper case: XOR
            "_++[A-Za-z0-9].++", // system variable: _cmdline
            "[A-Za-z]++::.++")); // reference: std::env

    private static final Cache STEMS = new Cache(Words::analyse);
    private static final Cache PARTS = new Cache(Words::analysePart);
    private static final Cache CODE_STEMS =
            new Cache(name -> isCodeTerm(name) ? Lists.transform(stems(name), Term::of) : List.of());

    private Words() {}

    /** Without the lines that tools add, such as {@code Signed-off-by:}. They would make all messages alike. */
    public static String withoutTrailers(String message) {
        return TRAILER.matcher(message).replaceAll("").strip();
    }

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

    /** Whether a token looks like code. */
    public static boolean isCodeTerm(String token) {
        return CODE_TERM.matcher(token).matches();
    }

    /** How often each stem occurs in the text's code terms. */
    public static Counts countCodeTerms(String text) {
        Counts counts = new Counts();
        Identifiers.forEachSpan(text, (start, end) -> {
            if (!isPlainWord(text, start, end)) {
                for (Term stem : CODE_STEMS.get(text, start, end)) {
                    counts.add(stem);
                }
            }
        });
        return counts;
    }

    /** Most names are a letter and then lower-case letters, which no pattern matches. */
    private static boolean isPlainWord(String text, int start, int end) {
        int at = start + 1;
        while (at < end && text.charAt(at) >= 'a') {
            at++;
        }
        return at == end && text.charAt(start) != '_';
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

    /**
     * Analyses each distinct word once, as long as it stays in a table of fixed size. A word is known by a 64-bit hash, so
     * looking it up copies nothing. Threads share the table without locks: an entry is immutable, and a lost one is made again.
     */
    static final class Cache {
        private static final int SLOT_BITS = 19;

        @SuppressWarnings("ArrayRecordComponent") // entries are never compared
        private record Entry(long hash, Term[] terms) {}

        private final @Nullable Entry[] slots = new Entry[1 << SLOT_BITS];
        private final Function<String, List<Term>> analyse;

        Cache(Function<String, List<Term>> analyse) {
            this.analyse = analyse;
        }

        /** The terms of the word that lies between two positions of a text. */
        Term[] get(String text, int start, int end) {
            long hash = 0;
            for (int at = start; at < end; at++) {
                hash = (Long.rotateLeft(hash, 23) + text.charAt(at)) * 0x9e3779b97f4a7c15L;
            }
            int slot = (int) (hash >>> (Long.SIZE - SLOT_BITS)) & ~1;
            Entry first = slots[slot];
            if (first != null && first.hash == hash) {
                return first.terms;
            }
            Entry second = slots[slot + 1];
            if (second != null && second.hash == hash) {
                return second.terms;
            }
            Term[] terms = analyse.apply(text.substring(start, end)).toArray(Term[]::new);
            // Common words come early, and keep the first slot.
            slots[first == null ? slot : slot + 1] = new Entry(hash, terms);
            return terms;
        }
    }
}
