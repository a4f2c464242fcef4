package fixtrace.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import fixtrace.plugin.Redaction;
import fixtrace.source.web.Proxies;
import java.io.File;
import java.io.IOException;
import java.net.Proxy;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.TransportHttp;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.eclipse.jgit.transport.http.HttpConnection;
import org.eclipse.jgit.transport.http.JDKHttpConnectionFactory;
import org.eclipse.jgit.util.HttpSupport;

/** A repository's URL. Its text leaves out any user and password. */
record GitUrl(String scheme, String user, String rest) {
    private static final int TIMEOUT_SECONDS = 60;
    private static final Pattern URL =
            Pattern.compile("(?i)(https?|git|file|ssh)://(?:(" + Redaction.USER + ")@)?(.+)");
    private static final Pattern SCP = Pattern.compile("([\\w.-]+)@([\\w.-]+):(.+)");

    /** Empty for a path. */
    static Optional<GitUrl> parse(String location) {
        Matcher url = URL.matcher(location);
        Matcher scp = SCP.matcher(location);
        if (url.matches()) {
            return Optional.of(
                    new GitUrl(url.group(1).toLowerCase(Locale.ROOT), Strings.nullToEmpty(url.group(2)), url.group(3)));
        }
        return scp.matches()
                ? Optional.of(new GitUrl("ssh", scp.group(1), scp.group(2) + "/" + scp.group(3)))
                : Optional.empty();
    }

    /** The folder of a {@code file:} URL. As in git, its host does not count, and it may leave out a final {@code .git}. */
    Optional<Path> folder() {
        if (!scheme.equals("file")) {
            return Optional.empty();
        }
        String written = rest.startsWith("~") ? rest : rest.substring(Math.max(0, rest.indexOf('/')));
        String path = new File(Redaction.expanded(decoded(written))).getPath();
        return Optional.of(
                Path.of(new File(path).isDirectory() || !new File(path + ".git").isDirectory() ? path : path + ".git"));
    }

    /** What to fetch from. */
    String address() {
        return folder().map(Path::toString).orElse(toString().replace(" ", "%20"));
    }

    /** The host and the path, the same by whichever protocol. */
    String place() {
        return decoded(rest.replaceFirst("\\?.*", "")).replaceAll("(/?\\.git)?/*$", "");
    }

    /** A hosted repository's whole path, such as {@code owner/name}. */
    Optional<String> name() {
        return Optional.of(place().replaceFirst("^[^/]*/*", "")).filter(path -> !path.isEmpty() && folder().isEmpty());
    }

    /** Sets our timeout, the user's proxy, and the URL's credentials, which are thus never written down. */
    void configure(Transport transport) {
        if (!user.isEmpty()) {
            transport.setCredentialsProvider(new UsernamePasswordCredentialsProvider(
                    decoded(StringUtils.substringBefore(user, ':')), decoded(StringUtils.substringAfter(user, ':'))));
        }
        transport.setTimeout(TIMEOUT_SECONDS);
        if (transport instanceof TransportHttp http) {
            http.setHttpConnectionFactory(new JDKHttpConnectionFactory() {
                @Override
                public HttpConnection create(URL address, Proxy unused) throws IOException {
                    return super.create(address, HttpSupport.proxyFor(new Proxies(System.getenv()), address));
                }
            });
        }
    }

    /** A plus sign, and a percent sign that starts no escape, stand for themselves. */
    private static String decoded(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    @Override
    public String toString() {
        return scheme + "://" + rest;
    }
}
