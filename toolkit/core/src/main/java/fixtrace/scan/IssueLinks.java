package fixtrace.scan;

import static java.util.stream.Collectors.joining;

import fixtrace.model.Commit;
import fixtrace.model.Link;
import java.util.List;
import java.util.Optional;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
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
        return Table.create(
                "Links",
                StringColumn.create(
                        "commit", found.stream().map(link -> link.commit().id())),
                StringColumn.create(
                        "issue", found.stream().map(link -> link.issue().orElse(""))),
                DoubleColumn.create(
                        "score",
                        found.stream()
                                .mapToDouble(
                                        link -> link.best().map(Link::score).orElse(Double.NaN))),
                StringColumn.create("how", found.stream().map(Found::how)),
                StringColumn.create(
                        "best",
                        found.stream().map(link -> link.best().map(Link::issue).orElse(""))),
                StringColumn.create(
                        "subject", found.stream().map(link -> link.commit().subject())),
                StringColumn.create("title", found.stream().map(Found::title)));
    }
}
