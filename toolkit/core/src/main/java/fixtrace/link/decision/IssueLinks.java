package fixtrace.link.decision;

import static java.util.stream.Collectors.joining;

import fixtrace.io.Columns;
import fixtrace.model.Commit;
import fixtrace.model.Link;
import java.util.List;
import java.util.Optional;
import tech.tablesaw.api.Table;

/** The issue of each commit: the one that its message names, or else the one that a linker finds. */
public record IssueLinks(List<Found> found) {
    public static final String ABSENT = "absent";
    private static final int SHOWN = 5;

    /**
     * One commit's issue.
     *
     * @param how {@code named}, {@code absent} if it is named but not among the issues, the linker's name, {@code declined} if the commit more likely has no issue here, or
     *     {@code none} if no issue matches at all
     * @param best the best issue, even if it was declined
     */
    public record Found(Commit commit, Optional<Link> best, String title, String how) {
        public Optional<String> issue() {
            return best.map(Link::issue).filter(unused -> !how.equals("declined"));
        }
    }

    /** What a user must know if commits name issues that were not given. */
    public Optional<String> absent() {
        return absent(found.stream()
                .filter(link -> link.how().equals(ABSENT))
                .flatMap(link -> link.issue().stream())
                .toList());
    }

    /** That remark, for the absent issue of each of some commits. */
    public static Optional<String> absent(List<String> keys) {
        return keys.isEmpty()
                ? Optional.empty()
                : Optional.of(keys.size() + " commits name an issue that is absent from those given, such as "
                        + keys.stream().distinct().limit(SHOWN).collect(joining(", "))
                        + ". The export may be cut short, or a number may be a pull request's.");
    }

    public Table table() {
        return new Columns<>("Links", found)
                .text("commit", link -> link.commit().id())
                .text("issue", link -> link.issue().orElse(""))
                .number("score", link -> link.best().map(Link::score).orElse(Double.NaN))
                .text("how", Found::how)
                .text("best", link -> link.best().map(Link::issue).orElse(""))
                .text("subject", link -> link.commit().subject())
                .text("title", Found::title)
                .table();
    }
}
