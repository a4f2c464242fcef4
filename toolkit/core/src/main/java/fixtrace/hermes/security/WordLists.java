package fixtrace.hermes.security;

import static fixtrace.hermes.security.MessageViews.FROZEN;

import fixtrace.hermes.SecurityWords;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.text.Words;
import java.util.Locale;
import java.util.Set;

/** The keyword baseline: all that the toolkit's lists of security words say of a message, with nothing learned. */
public final class WordLists {
    private static final int MOST_COUNTED = 9;

    private WordLists() {}

    /**
     * Numbers whose sum ranks a message. Each list has a decimal place, and so only breaks the ties of those before it; then the
     * shorter message is ahead. The sum is above 0, a yes, unless the message has nothing or only topic words, such as "check".
     */
    public static Counts of(Commit commit) {
        int length = Words.withoutTrailers(commit.message()).length();
        return found(commit).add("shortness", 1.0 / (2 + length)).add("threshold", -10);
    }

    /** Whether no list finds anything in the message. */
    public static boolean isSilent(Commit commit) {
        return found(commit).hashed().sum() == 0;
    }

    private static Counts found(Commit commit) {
        String message = Words.withoutTrailers(commit.message());
        int securityWords = Set.copyOf(SecurityWords.in(message)).size();
        return Counts.of("names an advisory", FROZEN.finds("advisory", commit.message()) ? 1000 : 0)
                .add("discloses", FROZEN.finds("disclosure", message.toLowerCase(Locale.ROOT)) ? 100 : 0)
                .add("security words", 10.0 * Math.min(securityWords, MOST_COUNTED))
                .add("topic words", Math.min(Topics.wordsInMessage(commit), MOST_COUNTED));
    }
}
