package fixtrace.model;

import com.google.common.collect.Lists;
import java.text.Normalizer;
import java.time.Instant;
import java.util.List;

/**
 * A commit with its changes against its first parent.
 *
 * @param repo the repository as {@code owner/name}, or its folder's name where the owner is unknown
 * @param time the author date
 * @param author an opaque id that is equal for commits by the same person
 */
public record Commit(String repo, String id, String message, Instant time, String author, List<FileChange> files) {
    public Commit {
        message = composed(message);
        files = List.copyOf(files);
    }

    /** An accented letter can be written as one character or as two. Commits and issues hold it as one, wherever they came from. */
    static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** The first line of the message. */
    public String subject() {
        return firstLine(message);
    }

    public static String firstLine(String text) {
        return text.lines().findFirst().orElse("");
    }

    /** Lines added plus lines removed. */
    public int changedLines() {
        return files.stream()
                .mapToInt(file -> file.additions() + file.deletions())
                .sum();
    }

    /** This commit under another name for its repository. */
    public Commit in(String otherRepo) {
        return new Commit(otherRepo, id, message, time, author, files);
    }

    /** This commit with the words of its changes but not their lines, which take far more memory. */
    public Commit withoutLines() {
        return new Commit(repo, id, message, time, author, Lists.transform(files, FileChange::withoutLines));
    }

    public Commit withMessage(String other) {
        return new Commit(repo, id, other, time, author, files);
    }
}
