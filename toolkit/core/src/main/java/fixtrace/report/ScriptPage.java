package fixtrace.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hashing;
import fixtrace.io.Json;
import fixtrace.io.Resource;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** A page that needs no network, and is drawn by its script. The data is JSON, and the script puts it in as text only. */
final class ScriptPage {
    private ScriptPage() {}

    /** @param scripts files in {@code scan/}, which run after {@code elements.js} */
    static String of(String template, List<String> scripts, Object data) {
        String script = Stream.concat(Stream.of("elements.js"), scripts.stream())
                .map(name -> Resource.text(ScriptPage.class, "scan/" + name))
                .collect(joining("\n", "\"use strict\";\n", ""));
        String hash = Base64.getEncoder()
                .encodeToString(Hashing.sha256().hashString(script, UTF_8).asBytes());
        String style = Resource.text(ScriptPage.class, "scan/page.css");
        // The data has no "<", so nothing in it can end its element.
        String json = Uncheck.apply(Json.MAPPER::writeValueAsString, data).replace("<", "\\u003c");
        String body = Templates.HTML.fill(template, Map.of());
        return Templates.HTML.fill(
                "script-page",
                Map.of("name", template, "body", body, "hash", hash, "style", style, "script", script, "data", json));
    }
}
