package fixtrace.scan;

import static java.util.Objects.requireNonNull;

import fixtrace.io.Columns;
import fixtrace.scan.TracedAdvisory.Answer;
import fixtrace.scan.TracedAdvisory.WholeFix;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/**
 * The answers for some advisories.
 *
 * @param remarks what a reader must know of the repositories
 */
public record Trace(List<TracedAdvisory> advisories, List<String> remarks) {
    private record Row(TracedAdvisory advisory, int rank, Answer answer) {
        /** Only the best answer has the parts of a whole fix. */
        String ofFix(Function<WholeFix, List<String>> part) {
            return String.join(
                    " ", advisory.fix().filter(unused -> rank == 1).map(part).orElse(List.of()));
        }
    }

    /** A row for each answer. */
    public Table table() {
        List<Row> rows = new ArrayList<>();
        for (TracedAdvisory advisory : advisories) {
            for (int i = 0; i < advisory.answers().size(); i++) {
                rows.add(new Row(advisory, i + 1, advisory.answers().get(i)));
            }
        }
        return new Columns<>("Traced advisories", rows)
                .text("advisory", row -> row.advisory().id())
                .text("repo", row -> row.advisory().repo())
                .integer("rank", Row::rank)
                .text("commit", row -> row.answer().commit())
                .number("score", row -> row.answer().score())
                .flag("sure", row -> row.answer().sure())
                .text("subject", row -> row.advisory().subjectOf(row.answer().commit()))
                .text(
                        "date",
                        row -> requireNonNull(row.advisory()
                                        .commits()
                                        .get(row.answer().commit()))
                                .time()
                                .toString())
                .text(
                        "verdict",
                        row -> row.rank() == 1 ? row.advisory().verdict().words() : "")
                .text("evidence", row -> String.join("; ", row.answer().evidence()))
                .text("fixed releases", row -> row.ofFix(WholeFix::fixedReleases))
                .text("backports", row -> row.ofFix(WholeFix::backports))
                .text("follow-ups", row -> row.ofFix(WholeFix::followUpIds))
                .text("reverted by", row -> row.ofFix(WholeFix::revertedBy))
                .text(
                        "disagreements",
                        row -> row.rank() == 1
                                ? String.join("; ", row.advisory().disagreements())
                                : "")
                .table();
    }
}
