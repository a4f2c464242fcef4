package fixtrace.link;

import static java.util.stream.Collectors.joining;

import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.text.Words;
import java.util.regex.Pattern;

/** Links that need no linker even after the issue's key is cut from the message. */
public final class GivenAway {
    private static final int SHORT_ID = 7;

    private GivenAway() {}

    /** Whether the message holds the issue's whole title, the commit holds its number, or the issue holds the commit's id. */
    public static boolean by(Commit commit, Issue issue) {
        String title = words(References.removedFrom(issue.title()));
        Pattern number = Pattern.compile("(?<!\\d)" + Pattern.quote(issue.number()) + "(?!\\d)");
        String written = commit.message()
                + commit.files().stream()
                        .map(file -> " " + file.path() + " " + file.added())
                        .collect(joining());
        return (!title.isBlank() && words(commit.message()).contains(title))
                || number.matcher(written).find()
                || byCommitId(commit, issue);
    }

    public static boolean byCommitId(Commit commit, Issue issue) {
        return commit.id().length() >= SHORT_ID
                && issue.text().contains(commit.id().substring(0, SHORT_ID));
    }

    private static String words(String text) {
        return " " + String.join(" ", Words.stems(text)) + " ";
    }
}
