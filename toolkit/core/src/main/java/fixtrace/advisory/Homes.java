package fixtrace.advisory;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which repository a record is about. */
final class Homes {
    /** A page that only the affected project's own repository would have in an advisory. An exploit's is linked by its root or a file. */
    private static final Pattern PAGE = Pattern.compile(
            "(?i)(https?://[^/?#]++/(?:[^/?#]++/)+?[^/?#]+?)(?:/-)?/(security/advisories|releases|compare|pull|merge_requests|issues)(?:/|$)");

    private static final Pattern FORGE =
            Pattern.compile("(?i)https?://[^/]*(?:github\\.com|gitlab|codeberg|gitea)[^/]*+/[^/]++/.++");
    private static final Pattern GO_MODULE = Pattern.compile("(?:github|gitlab)\\.com/[^/]++/[^/]++");

    /** A record is someone else's text, so it may not name a folder of this machine, or make it log in somewhere. */
    private static final Pattern PUBLIC = Pattern.compile("(?i)(?:https?|git)://[^/@\\s]++/\\S++");

    private Homes() {}

    /** Tests whether an address is that of an issue, a request or the like of another repository than the record's own. */
    static Predicate<String> isOfAnother(Optional<String> home) {
        return url -> {
            Matcher page = PAGE.matcher(Ascii.truncate(url, CommitLink.LONGEST_URL, ""));
            return home.isPresent()
                    && page.lookingAt()
                    && FORGE.matcher(page.group(1)).matches()
                    && !Advisory.nameOf(page.group(1)).equals(Advisory.nameOf(home.get()));
        };
    }

    /** By the surest sign that it has: a range of commits, a link to its fix, its package, and last the pages that it links. */
    static Optional<String> of(JsonNode record, Advisory links) {
        List<String> signs = new ArrayList<>(record.path("affected").findValuesAsText("repo"));
        links.fixMentions().forEach(mention -> signs.add(mention.commit().repository()));
        List<String> pages = new ArrayList<>();
        for (JsonNode reference : record.path("references")) {
            String url = reference.path("url").asText().strip();
            Matcher page = PAGE.matcher(Ascii.truncate(url, CommitLink.LONGEST_URL, ""));
            if (page.lookingAt() && FORGE.matcher(page.group(1)).matches()) {
                (page.group(2).equals("security/advisories") ? signs : pages).add(page.group(1));
            } else if (reference.path("type").asText().equals("PACKAGE")
                    && (FORGE.matcher(url).matches() || url.endsWith(".git"))) {
                signs.add(url.replaceFirst("(/-)?/(tree|blob)/.*", ""));
            }
        }
        for (String name : record.path("affected").findValuesAsText("name")) {
            Matcher module = GO_MODULE.matcher(name);
            if (module.lookingAt()) {
                signs.add("https://" + module.group());
            }
        }
        signs.addAll(
                Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(pages)).elementSet());
        return signs.stream()
                .map(url -> new CommitLink(url, "").repository())
                .filter(url -> PUBLIC.matcher(url).matches())
                .findFirst();
    }
}
