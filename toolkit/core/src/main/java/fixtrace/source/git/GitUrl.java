package fixtrace.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import fixtrace.plugin.Redaction;
import java.io.File;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.transport.CredentialsProvider;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;

/** A repository's URL. Its text leaves out any user and password. */
final class GitUrl {

    private static final Pattern URL =
            Pattern.compile("(?i)(https?|git|file|ssh)://(?:(" + Redaction.USER + ")@)?(.+)");
    private static final Pattern SCP = Pattern.compile("([\\w.-]+)@([\\w.-]+):(.+)");

    private final String scheme;
    private final String user;
    private final String place;

    private GitUrl(String scheme, String user, String place) {
        this.scheme = scheme;
        this.user = user;
        this.place = place;
    }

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

    boolean needsSsh() {
        return scheme.equals("ssh");
    }

    /** The folder of a {@code file:} URL. As in git, its host does not count, and it may leave out a final {@code .git}. */
    Optional<Path> folder() {
        if (!scheme.equals("file")) {
            return Optional.empty();
        }
        String written = place.startsWith("~") ? place : place.substring(Math.max(0, place.indexOf('/')));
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
        return decoded(place.replaceFirst("\\?.*", "")).replaceAll("(/?\\.git)?/*$", "");
    }

    /** A hosted repository's whole path, such as {@code owner/name}. */
    Optional<String> name() {
        return Optional.of(place().replaceFirst("^[^/]*/*", "")).filter(path -> !path.isEmpty() && folder().isEmpty());
    }

    Optional<CredentialsProvider> credentials() {
        List<String> parts = Splitter.on(':').limit(2).splitToList(user);
        return user.isEmpty()
                ? Optional.empty()
                : Optional.of(new UsernamePasswordCredentialsProvider(
                        decoded(parts.get(0)), parts.size() > 1 ? decoded(parts.get(1)) : ""));
    }

    /** A plus sign, and a percent sign that starts no escape, stand for themselves. */
    private static String decoded(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    @Override
    public String toString() {
        return scheme + "://" + place;
    }
}
