package fixtrace.advisory;

import fixtrace.source.git.Locations;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A commit, by its repository's URL and an id that may be cut short. */
public record CommitLink(String repository, String id) {
    private static final String REPOSITORY = "(?<repository>\\w++://[^?#]+?)";
    private static final String ID = "(?<id>\\p{XDigit}{7,40}+)(?![0-9a-z])";
    static final int LONGEST_URL = 2000;

    private static final List<Pattern> FORMS = List.of(
            // GitHub, GitLab, Gitea and Bitbucket, alone or within a pull request; Pagure; gitweb with paths.
            form("(?:/-)?/(?:commits?|commitdiff|c|pull(?:s|-requests)?/\\d++/(?:commits|files|changes))/" + ID
                    + "(?!\\.\\.)"),
            // A GitLab merge request.
            form("(?:/-)?/merge_requests/\\d++[/\\w]*+\\?(?:[^#]*&)?commit_id=" + ID),
            // cgit.
            form("/(?:commit|patch|diff)(?:/[^?#]*+)?\\?(?:[^#]*[&;])?id=" + ID),
            // Gitiles. With a path it shows a file, and with digits alone it is one of Gerrit's changes.
            form("/\\+/(?!\\d{1,12}+\\b)" + ID + "(?=\\^!|/?$|/?[?#])"));

    /** gitweb names the repository in the query, whose parameters come in any order. */
    private static final Pattern GITWEB =
            Pattern.compile("(?i)(?<host>\\w++://[^?#]+?)(?:/gitweb(?:\\.cgi)?)?/*+\\?(?=(?:.*[;&])?a=(?:commit|patch))"
                    + "(?=(?:.*[;&])?p=(?<path>[^;&#]++))(?=(?:.*[;&])?h=" + ID + ")");

    public CommitLink {
        repository = repository
                .replaceFirst("(?i)^(https?://)www\\.(?=git(hub|lab)\\.com)", "$1")
                .replaceFirst(
                        "(?i)//git\\.kernel\\.org/stable$", "//git.kernel.org/pub/scm/linux/kernel/git/stable/linux")
                .replaceFirst("(?<!/)/*+([#?].*)?$", "");
        id = id.toLowerCase(Locale.ROOT);
    }

    private static Pattern form(String afterTheRepository) {
        return Pattern.compile(REPOSITORY + afterTheRepository, Pattern.CASE_INSENSITIVE);
    }

    /** Empty if the URL does not show a commit. */
    static Optional<CommitLink> in(String url) {
        if (url.length() > LONGEST_URL) {
            return Optional.empty();
        }
        String plain = url.strip()
                .replaceFirst("(?i)^https?://web\\.archive\\.org/web/\\w++/", "")
                .replaceAll("(?i)%3B", ";")
                .replaceAll("(?i)%5E(%21|!)", "^!");
        Matcher gitweb = GITWEB.matcher(plain);
        if (gitweb.lookingAt()) {
            String path = gitweb.group("path").replaceAll("(?i)%2F", "/");
            return Optional.of(new CommitLink(gitweb.group("host") + "/" + path, gitweb.group("id")));
        }
        for (Pattern form : FORMS) {
            Matcher link = form.matcher(plain);
            if (link.lookingAt()) {
                return Optional.of(new CommitLink(link.group("repository"), link.group("id")));
            }
        }
        return Optional.empty();
    }

    /** The repository's host and path: the same by whichever protocol, user and letter case. */
    public String place() {
        String url = Locations.isUrl(repository) ? Locations.absolute(repository) : repository;
        return url.toLowerCase(Locale.ROOT).replaceAll("^\\w++://|/?\\.git$", "");
    }

    /** Whether two ids, either of which may be cut short, are of one commit. */
    boolean hasId(String other) {
        return id.startsWith(other) || other.startsWith(id);
    }
}
