package fixtrace.hermes.security;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import fixtrace.hermes.SecurityWords;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.Patterns;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Our views of a commit message. None sees what would reveal how the SAP data was sampled: trailers such as
 * {@code git-svn-id} and the names in them, addresses, and the digits of years, versions and issue numbers.
 */
public final class MessageViews {
    static final Patterns FROZEN = new Patterns(MessageViews.class, "frozen-words.yaml");

    private static final int LETTERS_READ = 400;
    private static final int MOST_COUNTED = 9;

    private MessageViews() {}

    static String plain(Commit commit) {
        String text = FROZEN.replace("address", Trailers.removedFrom(commit.message()), " ");
        return FROZEN.replace("digits", text, "0");
    }

    /** Stems, and each two that follow one another. */
    static Counts phrases(Commit commit) {
        List<String> stems = Words.stems(plain(commit));
        return Counts.of(stems).addAll(Words.bigrams(stems));
    }

    /** The first line's stems, singly and in twos. Stop words stay, since "do not allow" and "only if" say much here. */
    static Counts subject(Commit commit) {
        List<String> stems = Lists.newArrayList("^");
        for (String word : FROZEN.all("word", Commit.firstLine(plain(commit)))) {
            stems.add(Words.stem(word));
        }
        return Counts.of(stems).addAll(Words.bigrams(stems));
    }

    /** Runs of three to five characters within words, which survive typos and compounds. */
    static Counts letters(Commit commit) {
        Counts counts = new Counts();
        String read = Ascii.truncate(plain(commit), LETTERS_READ, "").toLowerCase(Locale.ROOT);
        for (String word :
                Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(read)) {
            String padded = " " + word + " ";
            for (int length = 3; length <= 5; length++) {
                for (int start = 0; start + length <= padded.length(); start++) {
                    counts.add(padded.substring(start, start + length), 1);
                }
            }
        }
        return counts;
    }

    static Counts securityWords(Commit commit) {
        return Counts.of(SecurityWords.in(Trailers.removedFrom(commit.message())));
    }

    /** For trees: how long the message is, and what it names. */
    static Counts numbers(Commit commit) {
        String message = plain(commit);
        return Counts.of("length", message.length())
                .add("lines", (double) message.strip().lines().count())
                .add("security words", SecurityWords.in(message).size())
                .add("names an issue", FROZEN.finds("issue", commit.subject()) ? 1 : 0)
                .add("names an advisory", FROZEN.finds("plain-advisory", commit.message()) ? 1 : 0);
    }

    /**
     * The keyword baseline, which learns nothing: numbers whose sum ranks a message. Each list of security words has a decimal
     * place, and so only breaks the ties of those before it; then the shorter message is ahead. The sum is above 0, a yes,
     * unless the message has nothing or only topic words, such as "check".
     */
    public static Counts wordLists(Commit commit) {
        int length = Trailers.removedFrom(commit.message()).length();
        return foundByLists(commit).add("shortness", 1.0 / (2 + length)).add("threshold", -10);
    }

    /** Whether no list finds anything in the message. */
    public static boolean isSilent(Commit commit) {
        return foundByLists(commit).hashed().sum() == 0;
    }

    private static Counts foundByLists(Commit commit) {
        String message = Trailers.removedFrom(commit.message());
        int securityWords = Set.copyOf(SecurityWords.in(message)).size();
        return Counts.of("names an advisory", FROZEN.finds("advisory", commit.message()) ? 1000 : 0)
                .add("discloses", FROZEN.finds("disclosure", message.toLowerCase(Locale.ROOT)) ? 100 : 0)
                .add("security words", 10.0 * Math.min(securityWords, MOST_COUNTED))
                .add("topic words", Math.min(Topics.wordsInMessage(commit), MOST_COUNTED));
    }
}
