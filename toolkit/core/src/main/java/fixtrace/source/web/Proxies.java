package fixtrace.source.web;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import fixtrace.model.InputException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** The proxies that {@code HTTPS_PROXY}, {@code HTTP_PROXY}, {@code ALL_PROXY} and {@code NO_PROXY} ask for, in either letter case. */
public final class Proxies extends ProxySelector {
    private final Map<String, String> variables;

    public Proxies(Map<String, String> variables) {
        this.variables = variables;
    }

    /** Without those variables, Java's own settings hold. */
    @Override
    public List<Proxy> select(URI address) {
        if (isExempt(address)) {
            return List.of(Proxy.NO_PROXY);
        }
        return forScheme(address.getScheme())
                .map(proxy -> List.of(
                        new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.host(), proxy.port()))))
                .orElseGet(() -> ProxySelector.getDefault().select(address));
    }

    /** The proxy's address, with any user and password. */
    Optional<HttpUrl> forScheme(String scheme) {
        return variable(scheme + "_proxy").or(() -> variable("all_proxy")).map(text -> {
            HttpUrl proxy = HttpUrl.parse(text.contains("://") ? text : "http://" + text);
            if (proxy == null || proxy.isHttps()) {
                throw new InputException(
                        "The proxy for " + scheme + " cannot be used. Write its variable as http://HOST:PORT.");
            }
            return proxy;
        });
    }

    private boolean isExempt(URI address) {
        String host = Strings.nullToEmpty(address.getHost()).toLowerCase(Locale.ROOT);
        Splitter entries = Splitter.onPattern("[, ]").omitEmptyStrings();
        for (String entry : entries.split(variable("no_proxy").orElse(""))) {
            String domain = entry.toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", "");
            if (domain.equals("*")
                    || ("." + host).endsWith("." + domain)
                    || domain.equals(host + ":" + address.getPort())) {
                return true;
            }
        }
        return false;
    }

    private Optional<String> variable(String name) {
        return Stream.of(name.toLowerCase(Locale.ROOT), name.toUpperCase(Locale.ROOT))
                .map(spelt -> variables.getOrDefault(spelt, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    @Override
    public void connectFailed(URI address, SocketAddress proxy, IOException failure) {}
}
