package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.plugin.Redaction;
import fixtrace.scan.BatchScan;
import fixtrace.scan.Finding;
import fixtrace.scan.FindingFilter;
import fixtrace.scan.PageDetails;
import fixtrace.scan.RankedCommit;
import fixtrace.scan.Scan;
import fixtrace.scan.ScanSummary;
import fixtrace.scan.ScoredCommit;
import fixtrace.source.git.Skip;
import fixtrace.text.ChangeKind;
import fixtrace.text.Diffs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A scan as one page. */
final class ScanPage {
    private static final List<String> SCRIPTS =
            List.of("data.js", "marks.js", "address.js", "details.js", "list.js", "filters.js", "page.js");

    /** All that the script is given. */
    record Data(List<Repository> repositories, Map<String, String> failures, String selection) {}

    record Repository(
            String name,
            String location,
            String account,
            List<String> remarks,
            @JsonIgnoreProperties("diffs") PageDetails details,
            List<ScannedRow> rows,
            Map<String, List<DiffLine>> diffs) {}

    /**
     * What the scan says of a commit.
     *
     * @param releasedThrough the commit by which the release has it; empty if that is this one
     * @param listed false for a finding's backport, and for what the selection leaves out. Those are listed only once marked.
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record ScannedRow(
            String id,
            int rank,
            double score,
            ChangeKind kind,
            boolean disclosed,
            String release,
            String releasedThrough,
            boolean reverted,
            String unread,
            boolean listed,

            @JsonIgnoreProperties({"scored", "message", "excerpt"})
            Optional<Finding> finding) {
        static ScannedRow of(RankedCommit row, FindingFilter selection) {
            ScoredCommit it = row.scored();
            return new ScannedRow(
                    it.commit(),
                    row.rank(),
                    Math.round(100 * it.score()) / 100.0,
                    it.kind(),
                    row.disclosed(),
                    row.tag(),
                    row.releasedThrough().equals(it.commit()) ? "" : row.releasedThrough(),
                    !row.revertedBy().isEmpty(),
                    Skip.describe(it.unread()),
                    !row.folded() && selection.keeps(it.kind(), row.disclosed()),
                    row.finding());
        }
    }

    /** An array and without its path, since diffs are most of a page. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record DiffLine(Diffs.Mark mark, int number, String text, boolean reason) {
        static List<DiffLine> all(List<Diffs.Line> lines, List<Diffs.Line> reasons) {
            return Lists.transform(lines, it -> new DiffLine(it.mark(), it.number(), it.text(), reasons.contains(it)));
        }
    }

    static String of(BatchScan scanned, FindingFilter selection) {
        return ScriptPage.of("scan", SCRIPTS, data(scanned, selection));
    }

    private static Data data(BatchScan scanned, FindingFilter selection) {
        Scan scan = scanned.whole();
        ListMultimap<String, ScannedRow> rows = ArrayListMultimap.create();
        scan.commits().forEach(row -> rows.put(row.repo(), ScannedRow.of(row, selection)));
        List<Repository> repositories = Lists.transform(
                scan.parts(), part -> repository(part, rows.get(part.summary().repo())));
        String kinds = selection.kinds().stream().map(ChangeKind::label).collect(joining(", ", "the kinds ", ""));
        String only = (selection.undisclosed() ? "undisclosed commits of " : "") + kinds;
        boolean narrowed = selection.undisclosed() || !selection.kinds().equals(FindingFilter.STANDARD.kinds());
        return new Data(repositories, scanned.failures(), narrowed ? only : "");
    }

    private static Repository repository(Scan.RepositoryScan part, List<ScannedRow> rows) {
        PageDetails details = part.details().orElseThrow();
        Map<String, List<DiffLine>> diffs = new LinkedHashMap<>();
        details.diffs().forEach((id, lines) -> diffs.put(id, DiffLine.all(lines, List.of())));
        for (Finding finding : part.findings()) {
            diffs.put(
                    finding.scored().commit(),
                    DiffLine.all(finding.excerpt(), finding.reasons().lines()));
        }
        ScanSummary summary = part.summary();
        String location = Redaction.of(summary.location());
        return new Repository(summary.repo(), location, summary.account(), summary.remarks(), details, rows, diffs);
    }
}
