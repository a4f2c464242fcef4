package fixtrace.source.tracker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import fixtrace.io.Json;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import fixtrace.source.web.Web;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** A tracker's REST API. It takes answers from its own origin only, and sends its credentials nowhere else. */
final class Api {
    private static final Pattern NEXT = Pattern.compile("<([^>]+)>;\\s*rel=\"next\"");
    private static final int LONGEST_EXPLANATION = 300;

    private final URI base;
    private final Optional<String> authorization;
    private final String remedy;
    private final Web web;

    record Answer(JsonNode body, Optional<URI> next) {}

    /** @param remedy what to tell a user who is refused */
    Api(URI base, Optional<String> authorization, String remedy, Web web) {
        Web.request(base, authorization); // refuses an unsafe pair before any work
        this.base = base;
        this.authorization = authorization;
        this.remedy = remedy;
        this.web = web;
    }

    /** Tells apart what is seen with and without credentials, since either may be incomplete for the other. */
    String describe(String path) {
        return at(path) + (authorization.isPresent() ? " with a token" : "");
    }

    URI at(String path) {
        return URI.create(base.toString().replaceAll("/$", "") + path);
    }

    JsonNode json(String path) {
        return get(at(path)).body();
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    /** The address with a query parameter set. */
    static URI with(URI address, String parameter, String value) {
        HttpUrl.Builder changed = HttpUrl.get(address.toString()).newBuilder();
        return changed.setQueryParameter(parameter, value).build().uri();
    }

    /** A query parameter of the address; empty if it has none of that name. */
    static String parameter(URI address, String name) {
        return Strings.nullToEmpty(HttpUrl.get(address.toString()).queryParameter(name));
    }

    /** The elements of all pages of a list that is paged by the Link header. {@code pointer} leads to the list in a page. */
    List<JsonNode> all(String path, String pointer) {
        List<JsonNode> elements = new ArrayList<>();
        for (Optional<URI> next = Optional.of(at(path)); next.isPresent(); ) {
            Answer page = get(next.get());
            page.body().at(pointer).forEach(elements::add);
            next = page.next();
        }
        return elements;
    }

    Answer get(URI address) {
        requireOwnOrigin(HttpUrl.parse(address.toString()));
        try {
            return web.get(Web.request(address, authorization).header("Accept", "application/json")::build, this::read);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The download failed: " + e.getMessage() + ". Run the command again to resume.", e);
        }
    }

    private Answer read(Response response) throws IOException {
        HttpUrl address = response.request().url();
        requireOwnOrigin(address);
        if (response.code() != 200) {
            throw new InputException(base.getHost() + " answered " + response.code() + " for " + address.encodedPath()
                    + explanation(response) + ". Check the name; " + remedy);
        }
        Matcher link = NEXT.matcher(String.join("\n", response.headers("link")));
        Optional<URI> next = link.find() ? Optional.of(address.uri().resolve(link.group(1))) : Optional.empty();
        return new Answer(Json.MAPPER.readTree(response.body().byteStream()), next);
    }

    /** What GitHub or JIRA says of a refusal, as plain text and without the token. */
    private String explanation(Response response) throws IOException {
        try {
            JsonNode body = Json.MAPPER.readTree(response.body().string());
            Iterable<JsonNode> parts =
                    Iterables.concat(List.of(body.path("message")), body.path("errorMessages"), body.path("errors"));
            String said = Streams.stream(parts)
                    .filter(JsonNode::isTextual)
                    .map(JsonNode::asText)
                    .collect(joining(" "));
            String safe = Text.printable(authorization
                    .map(value -> said.replace(value.substring(value.indexOf(' ') + 1), "..."))
                    .orElse(said));
            return safe.isBlank() ? "" : ": \"" + Text.shortened(safe, LONGEST_EXPLANATION) + "\"";
        } catch (JsonProcessingException notJson) {
            return "";
        }
    }

    private void requireOwnOrigin(@Nullable HttpUrl address) {
        HttpUrl own = HttpUrl.get(base.toString()).resolve("/");
        if (address == null || !Objects.equals(address.resolve("/"), own)) {
            throw new InputException(
                    base.getHost() + " sent us on to " + (address == null ? "no web address" : address.host())
                            + ", which is not followed. If the tracker has moved, give its new address.");
        }
    }
}
