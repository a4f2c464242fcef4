package fixtrace.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of an issue tracker.
 *
 * @param key {@code AMQ-5333} for JIRA, {@code owner/name#12} for GitHub
 */
public record Issue(
        String key,
        String title,
        String body,
        List<String> comments,
        @Nullable Instant created,
        @Nullable Instant resolved) {
    public Issue {
        title = Commit.composed(title);
        body = Commit.composed(body);
        comments = comments.stream().map(Commit::composed).toList();
    }

    /** The title, body and comments as one text. */
    public String text() {
        return title + "\n" + body + "\n" + String.join("\n", comments);
    }

    /** The part of the key before the number: {@code AMQ} or {@code owner/name}. */
    public String project() {
        return projectOf(key);
    }

    /** The part of the key after its project. */
    public String number() {
        return key.substring(Math.min(key.length(), project().length() + 1));
    }

    public static String projectOf(String key) {
        int end = key.indexOf('#') >= 0 ? key.lastIndexOf('#') : key.lastIndexOf('-');
        return end < 0 ? key : key.substring(0, end);
    }
}
