package fixtrace.advisory;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import fixtrace.io.Json;
import fixtrace.model.InputException;
import fixtrace.source.web.Web;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import okhttp3.HttpUrl;
import okhttp3.Response;

/** Looks advisories up at osv.dev, or at the mirror of its API that {@code FIXTRACE_OSV} names. The client is made only when it is needed. */
public record OsvService(Supplier<Web> web, String address) {
    private static final String STANDARD = "https://api.osv.dev";

    /** One that tells the log of each wait. */
    public static OsvService standard(Consumer<String> log) {
        String mirror = Strings.nullToEmpty(System.getenv("FIXTRACE_OSV"));
        return new OsvService(Suppliers.memoize(() -> Web.standard(log)), mirror.isEmpty() ? STANDARD : mirror);
    }

    /** The records that it has. {@code lacking} is told of each other id. */
    public List<JsonNode> lookUpAll(List<String> ids, Workers workers, Consumer<String> lacking) {
        List<JsonNode> records = new ArrayList<>();
        try (Progress.Bar bar = workers.progress().start("looking up advisories", ids.size())) {
            for (String id : ids) {
                try {
                    records.add(lookUp(id));
                } catch (InputException e) {
                    lacking.accept(String.valueOf(e.getMessage()));
                }
                bar.step();
            }
        }
        return records;
    }

    /** The service minds letter case: CVE-2023-38545, and GHSA-vp9c-fpxx-744v. */
    JsonNode lookUp(String written) {
        int dash = written.indexOf('-');
        String prefix = written.substring(0, dash).toUpperCase(Locale.ROOT);
        String id = prefix.equals("GHSA") || prefix.equals("CVE")
                ? prefix + written.substring(dash).toLowerCase(Locale.ROOT)
                : written;
        HttpUrl base = HttpUrl.parse(address);
        if (base == null) {
            throw new InputException("FIXTRACE_OSV is no address. Write it like " + STANDARD + ", or unset it.");
        }
        URI uri = base.newBuilder()
                .addPathSegments("v1/vulns")
                .addPathSegment(id)
                .build()
                .uri();
        try {
            return web.get().get(() -> Web.request(uri, Optional.empty()).build(), response -> record(id, response));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot look up " + id + ": " + e.getMessage()
                            + ". Check the network, or give the record as a file.",
                    e);
        }
    }

    private static JsonNode record(String id, Response response) throws IOException {
        String host = response.request().url().host();
        if (!response.isSuccessful()) {
            String problem =
                    response.code() == 404 ? " has no advisory " : " answered with status " + response.code() + " for ";
            throw new InputException(
                    host + problem + id + ", and no file has that name. Check the id, or give the record as a file.");
        }
        String body = response.body().string();
        JsonNode record = body.strip().startsWith("{") ? Json.MAPPER.readTree(body) : Json.MAPPER.missingNode();
        if (!record.path("id").isTextual()) {
            throw new InputException(
                    host + " did not answer with an OSV record for " + id + ". Give the record as a file.");
        }
        return record;
    }
}
