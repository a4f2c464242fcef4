package fixtrace.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.hash.Hashing;
import fixtrace.scan.Scan;
import fixtrace.store.Json;
import fixtrace.store.Resource;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;

/** A scan as one page that needs no network. The data is JSON, and the page's script puts it in as text only. */
public final class ScanPage {
    private ScanPage() {}

    public static String of(Scan scan) {
        List<List<?>> rows = scan.withoutBackports().stream()
                .<List<?>>map(entry -> List.of(
                        entry.rank(),
                        Math.round(entry.row().scored().score() * 1000) / 1000.0,
                        entry.repo(),
                        entry.row().scored().commit(),
                        entry.row().scored().time().toString().substring(0, 10),
                        entry.row().scored().subject(),
                        entry.row().disclosed(),
                        entry.row().tag(),
                        entry.row().finding().<Object>map(finding -> finding).orElse(false)))
                .toList();
        String script = Resource.text(ScanPage.class, "scan.js");
        try {
            return Resource.text(ScanPage.class, "scan.html")
                    .replace(
                            "{{hash}}",
                            Base64.getEncoder()
                                    .encodeToString(Hashing.sha256()
                                            .hashString(script, UTF_8)
                                            .asBytes()))
                    .replace("{{script}}", script)
                    .replace("{{data}}", Json.MAPPER.writeValueAsString(rows).replace("<", "\\u003c"));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
