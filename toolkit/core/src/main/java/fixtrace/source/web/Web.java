package fixtrace.source.web;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import fixtrace.model.InputException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import okhttp3.Credentials;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.apache.commons.io.function.IOFunction;

/**
 * The toolkit's one HTTP client, for trackers, data and models. It goes through the user's {@link Proxies}, waits out rate
 * limits, and tries again after a lost connection. OkHttp drops a token at a redirect to another host, port or scheme.
 */
public final class Web {
    public static final String USER_AGENT =
            "fixtrace/" + requireNonNullElse(Web.class.getPackage().getImplementationVersion(), "dev")
                    + " (a research toolkit for Git histories)";

    private static final int ATTEMPTS = 6;
    private static final int ATTEMPTS_IF_UNREACHABLE = 2;
    private static final int PEEKED_BYTES = 10_000;

    private final OkHttpClient client;
    private final BiConsumer<Duration, String> pause;

    /**
     * @param variables the environment
     * @param pause waits for a while, for a reason
     */
    public Web(Map<String, String> variables, BiConsumer<Duration, String> pause) {
        Proxies proxies = new Proxies(variables);
        this.pause = pause;
        this.client = new OkHttpClient.Builder()
                .proxySelector(proxies)
                .proxyAuthenticator((route, refusal) -> proxies.forScheme(
                                refusal.request().url().scheme())
                        .filter(proxy ->
                                !proxy.username().isEmpty() && refusal.request().header("Proxy-Authorization") == null)
                        .map(proxy -> refusal.request()
                                .newBuilder()
                                .header("Proxy-Authorization", Credentials.basic(proxy.username(), proxy.password()))
                                .build())
                        .orElse(null))
                .connectTimeout(Duration.ofSeconds(20))
                .readTimeout(Duration.ofMinutes(2))
                .build();
    }

    /** One that tells the log of each wait. */
    public static Web standard(Consumer<String> log) {
        return new Web(System.getenv(), (wait, reason) -> {
            log.accept(reason + ". Trying again in " + wait.toSeconds()
                    + " s; if you stop now, the download resumes next time.");
            Uninterruptibles.sleepUninterruptibly(wait);
        });
    }

    /** A request. An address or a token that would put the token at risk is refused, and no message quotes either. */
    public static Request.Builder request(URI address, Optional<String> authorization) {
        if (address.getHost() == null
                || address.getUserInfo() != null
                || !List.of("http", "https").contains(String.valueOf(address.getScheme()))) {
            throw new InputException(
                    "A server's address must start with https:// or http://, and hold no password. Put tokens in the environment.");
        }
        if (authorization.isPresent()
                && !address.getScheme().equals("https")
                && !List.of("127.0.0.1", "localhost").contains(address.getHost())) {
            throw new InputException("A token is not sent to " + address.getHost() + " without encryption. Use https.");
        }
        if (authorization.filter(text -> !text.matches("[ -~]+")).isPresent()) {
            throw new InputException("The token has characters that no token has. Copy it again.");
        }
        Request.Builder request = new Request.Builder().url(address.toString()).header("User-Agent", USER_AGENT);
        authorization.ifPresent(value -> request.header("Authorization", value));
        return request;
    }

    /**
     * Sends a request until its answer has been read whole. The reader sees every status but rate limits and server errors.
     *
     * @param request is asked anew for each attempt
     */
    public <T> T get(Supplier<Request> request, IOFunction<Response, T> reader) throws IOException {
        for (int attempt = 1; ; attempt++) {
            Request next = request.get();
            Duration wait = Duration.ofSeconds(1L << (attempt - 1));
            int attempts = ATTEMPTS;
            String problem;
            try (Response response = client.newCall(next).execute()) {
                Optional<Duration> limit = rateLimit(response, attempt);
                if (limit.isEmpty() && response.code() < 500) {
                    return reader.apply(response);
                }
                wait = limit.orElse(wait);
                problem = limit.isPresent() ? "rate limit reached" : "status " + response.code();
            } catch (ConnectException | UnknownHostException e) {
                attempts = ATTEMPTS_IF_UNREACHABLE;
                problem = "no connection";
            } catch (IOException e) {
                problem = "the answer did not arrive whole (" + e.getClass().getSimpleName() + ")";
            }
            if (attempt >= attempts) {
                throw new IOException("gave up on " + next.url().host() + " after " + attempt + " tries: " + problem);
            }
            pause.accept(wait, next.url().host() + ": " + problem);
        }
    }

    /** The wait that GitHub's documentation asks for. A 403 is a rate limit only if it says so; otherwise it is a matter of permission. */
    private static Optional<Duration> rateLimit(Response response, int attempt) throws IOException {
        if (response.code() != 403 && response.code() != 429) {
            return Optional.empty();
        }
        Long after = Longs.tryParse(Strings.nullToEmpty(response.header("retry-after")));
        Long reset = Longs.tryParse(Strings.nullToEmpty(response.header("x-ratelimit-reset")));
        if (after != null) {
            return Optional.of(Duration.ofSeconds(after));
        }
        if (reset != null && "0".equals(response.header("x-ratelimit-remaining"))) {
            return Optional.of(
                    Duration.ofSeconds(Math.max(0, reset - Instant.now().getEpochSecond()) + 1));
        }
        boolean saysSo = response.code() == 429
                || response.peekBody(PEEKED_BYTES)
                        .string()
                        .toLowerCase(Locale.ROOT)
                        .contains("rate limit");
        return saysSo ? Optional.of(Duration.ofMinutes(1L << (attempt - 1))) : Optional.empty();
    }
}
