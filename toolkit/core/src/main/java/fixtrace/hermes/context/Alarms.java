package fixtrace.hermes.context;

import com.google.common.base.Ascii;
import fixtrace.hermes.SecurityWords;
import fixtrace.history.History;
import fixtrace.model.Patterns;
import fixtrace.model.Revision;
import fixtrace.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How loudly each message of a history speaks of security. A message is read once, however many neighbours ask. */
final class Alarms {
    static final Patterns FROZEN = new Patterns(Alarms.class, "frozen-context.yaml");

    static final int NONE = 1;
    static final int WORDS = 2;
    static final int ADVISORY = 3;

    private static final int MOST_READ = 2000;

    private final History history;

    /** By position; 0 until it is asked for. Two threads may both work one out, and get the same. */
    private final byte[] levels;

    private Alarms(History history) {
        this.history = history;
        this.levels = new byte[history.revisions().size()];
    }

    static Alarms of(History history) {
        return history.once(Alarms.class, Alarms::new);
    }

    int level(Revision commit) {
        int at = history.position(commit);
        if (levels[at] == 0) {
            levels[at] = (byte) levelOf(start(commit).toLowerCase(Locale.ROOT));
        }
        return levels[at];
    }

    private static int levelOf(String message) {
        int level = FROZEN.finds("advisory", message)
                ? ADVISORY
                : SecurityWords.in(message).isEmpty() ? NONE : WORDS;
        return level > NONE && FROZEN.finds("upgrade", message) ? NONE : level;
    }

    /** How many of some commits have at least that level. */
    int count(List<Revision> commits, int least) {
        int count = 0;
        for (Revision commit : commits) {
            count += level(commit) >= least ? 1 : 0;
        }
        return count;
    }

    static String start(Revision commit) {
        return Ascii.truncate(commit.message(), MOST_READ, "");
    }

    /** The largest share of a subject's words that one of some texts has. A short subject gets less. */
    static double likeness(Revision commit, List<Set<String>> texts) {
        if (texts.isEmpty()) {
            return 0;
        }
        Set<String> own = words(commit.subject());
        long most = 0;
        for (Set<String> text : texts) {
            most = Math.max(most, own.stream().filter(text::contains).count());
        }
        return most / (own.size() + 2.0);
    }

    static Set<String> words(String text) {
        return Set.copyOf(Words.stems(Ascii.truncate(text, MOST_READ, "")));
    }
}
