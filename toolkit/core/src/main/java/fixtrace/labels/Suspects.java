package fixtrace.labels;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import fixtrace.labels.Advisory.Mention;
import fixtrace.text.Messages;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The commits that advisories point to, by id or by being named in a message, in whichever repository they are. */
final class Suspects {
    /** The ids of the common databases, and the subject under which GitHub merges an advisory's private fork. */
    private static final Pattern ANY_ADVISORY = Pattern.compile(
            "(?<![a-z0-9])(?:(?:cve|can|pysec|rustsec|osv|psf|hsec|rsec|jlsec|gms|mal|rhsa|elsa|mfsa|vmsa|ossa|zdi|zsa|trove|talos|ghsl|oesa|suse-su|cnvd|jvndb)[\\p{Pd}_ :]?(?:19|20)\\d\\d[\\p{Pd}_ :]?\\d"
                    + "|ghsa(?:[-_]\\w{4}){3}|(?:go|bit-[\\w-]+)-20\\d\\d-\\d{4}|snyk-[\\w-]+\\d|(?:dsa|dla|usn)-\\d{3,5}-\\d|(?:xsa|security|zdi-can)-\\d{3}|s2-0\\d\\d|vu#\\d|merge commit from fork)");

    /** In a message, an advisory's id lies between two of these, or at an end. */
    private static final Pattern EDGE = Pattern.compile("[^a-z0-9]|$");

    /** How GitHub, GitLab and Bitbucket name the request that a commit merges or squashes. */
    private static final Pattern REQUEST = Pattern.compile("(?i)(?:\\(#|pull request #|merge request \\S*!)(\\d++)");

    private static final int LONGEST_NAME = 60;
    private static final int SHORTEST_ID = 7;

    private final Set<String> names = new HashSet<>();
    private final Set<String> requests = new HashSet<>();
    private final SetMultimap<String, String> linked = HashMultimap.create();
    private final SetMultimap<String, String> affected = HashMultimap.create();

    Suspects(List<Advisory> advisories) {
        for (Advisory advisory : advisories) {
            advisory.names().forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
            advisory.related().forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
            requests.addAll(advisory.requests());
            advisory.commitsInText().forEach(id -> linked.put(start(id), id));
            advisory.affectedCommits().forEach(id -> affected.put(start(id), id));
            for (Mention mention : advisory.mentions()) {
                linked.put(start(mention.commit().id()), mention.commit().id());
            }
        }
    }

    private static String start(String id) {
        return id.substring(0, Math.min(SHORTEST_ID, id.length()));
    }

    boolean isLinked(String fullId) {
        return linked.get(start(fullId)).stream().anyMatch(fullId::startsWith);
    }

    boolean endsALinkedRequest(String repository, String message) {
        return Messages.found(REQUEST, message).stream()
                .anyMatch(number -> requests.contains(repository + "#" + number));
    }

    boolean isCalledAffected(String fullId) {
        return affected.get(start(fullId)).stream().anyMatch(fullId::startsWith);
    }

    /** Whether a message names any advisory. Security words alone do not count, or a keyword search would look perfect. */
    boolean namesAnAdvisory(String message) {
        String text = message.toLowerCase(Locale.ROOT);
        return ANY_ADVISORY.matcher(text).find() || namesAGivenOne(text);
    }

    /** Ids have many forms, and a whole database has too many to search for each. So every short run of words is looked up. */
    private boolean namesAGivenOne(String text) {
        int[] edges = EDGE.matcher(text).results().mapToInt(MatchResult::start).toArray();
        for (int first = 0; first < edges.length; first++) {
            int start = first == 0 ? 0 : edges[first - 1] + 1;
            for (int last = first; last < edges.length && edges[last] - start <= LONGEST_NAME; last++) {
                if (edges[last] > start && names.contains(text.substring(start, edges[last]))) {
                    return true;
                }
            }
        }
        return false;
    }
}
