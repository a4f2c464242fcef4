package fixtrace.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.hash.Hashing;
import fixtrace.io.Json;
import fixtrace.io.Resource;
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
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** A scan as one page that needs no network. The data is JSON, and the page's script puts it in as text only. */
final class ScanPage {
    private static final List<String> SCRIPTS = List.of("data.js", "marks.js", "details.js", "page.js");

    /** All that the script is given. */
    record Data(List<Repository> repositories, Map<String, String> failures, String selection) {}

    record Repository(
            String name,
            String location,
            String account,
            List<String> remarks,
            PageDetails dossier,
            List<ListedCommit> rows) {}

    /** A commit of the list. A finding's backports have no row, and are reached through it. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record ListedCommit(
            String id,
            int rank,
            double score,
            ChangeKind kind,
            boolean disclosed,
            String release,
            String unread,
            Optional<Finding> finding) {}

    static String of(BatchScan scanned, FindingFilter selection) {
        String script = SCRIPTS.stream()
                .map(name -> Resource.text(ScanPage.class, "scan/" + name))
                .collect(joining("\n", "\"use strict\";\n", ""));
        String hash = Base64.getEncoder()
                .encodeToString(Hashing.sha256().hashString(script, UTF_8).asBytes());
        String style = Resource.text(ScanPage.class, "scan/page.css");
        String data = Uncheck.apply(Json.MAPPER::writeValueAsString, data(scanned, selection))
                .replace("<", "\\u003c");
        return Templates.HTML.fill("scan", Map.of("hash", hash, "style", style, "script", script, "data", data));
    }

    private static Data data(BatchScan scanned, FindingFilter selection) {
        Scan scan = scanned.whole();
        ListMultimap<String, ListedCommit> rows = ArrayListMultimap.create();
        for (RankedCommit row : scan.commits()) {
            ScoredCommit it = row.scored();
            if (!row.folded() && selection.keeps(it.kind(), row.disclosed())) {
                double score = Math.round(100 * it.score()) / 100.0;
                String unread = Skip.describe(it.unread());
                ListedCommit listed = new ListedCommit(
                        it.commit(), row.rank(), score, it.kind(), row.disclosed(), row.tag(), unread, row.finding());
                rows.put(row.repo(), listed);
            }
        }
        List<Repository> repositories = new ArrayList<>();
        for (Scan.RepositoryScan part : scan.parts()) {
            ScanSummary summary = part.summary();
            String location = Redaction.of(summary.location());
            PageDetails details = part.details().orElseThrow();
            repositories.add(new Repository(
                    summary.repo(), location, summary.account(), summary.remarks(), details, rows.get(summary.repo())));
        }
        String kinds = selection.kinds().stream().map(ChangeKind::label).collect(joining(", ", "the kinds ", ""));
        String only = (selection.undisclosed() ? "undisclosed commits of " : "") + kinds;
        boolean narrowed = selection.undisclosed() || !selection.kinds().equals(FindingFilter.STANDARD.kinds());
        return new Data(repositories, scanned.failures(), narrowed ? only : "");
    }
}
