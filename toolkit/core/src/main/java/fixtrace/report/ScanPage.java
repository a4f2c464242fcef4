package fixtrace.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import fixtrace.io.Json;
import fixtrace.io.Resource;
import fixtrace.scan.Scan;
import fixtrace.scan.ScannedCommit;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** A scan as one page that needs no network. The data is JSON, and the page's script puts it in as text only. */
public final class ScanPage {
    private ScanPage() {}

    public static String of(Scan scan) {
        List<List<?>> rows = new ArrayList<>();
        for (Scan.Entry entry : scan.withoutBackports()) {
            ScannedCommit it = entry.scored();
            Scan.Row row = entry.row();
            double score = Math.round(it.score() * 1000) / 1000.0;
            String day = it.time().toString().substring(0, 10);
            Object more = row.finding().isPresent() ? row.finding().get() : false;
            rows.add(List.of(
                    entry.rank(),
                    score,
                    entry.repo(),
                    it.commit(),
                    day,
                    it.subject(),
                    row.disclosed(),
                    row.tag(),
                    more));
        }
        String script = Resource.text(ScanPage.class, "scan.js");
        byte[] hash = Hashing.sha256().hashString(script, UTF_8).asBytes();
        return Resource.text(ScanPage.class, "scan.html")
                .replace("{{hash}}", Base64.getEncoder().encodeToString(hash))
                .replace("{{script}}", script)
                .replace("{{data}}", Json.MAPPER.valueToTree(rows).toString().replace("<", "\\u003c"));
    }
}
