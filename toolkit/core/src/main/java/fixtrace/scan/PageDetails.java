package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.io.Text;
import fixtrace.source.git.ChangedFiles;
import fixtrace.work.Workers;
import java.time.Instant;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a reader may want to look up of each commit that a scan has or names.
 *
 * @param forge what goes before a commit's id to show it on the web; empty if that is not known
 * @param sets bit sets over the branches or the releases, in Base64. Many commits share one.
 */
public record PageDetails(
        String forge, List<String> branches, List<String> releases, List<String> sets, Map<String, Details> commits) {
    private static final Pattern KNOWN_FORGE =
            Pattern.compile("([\\w.-]*(?:github|gitlab|codeberg|gitea|bitbucket)[\\w.-]*)(?::\\d+)?(/[\\w./~-]+)");

    /** A commit of a generated tree may change more, and a message may quote a whole log. */
    private static final int MOST_PATHS = 1000;

    private static final int LONGEST_MESSAGE = 50_000;

    /** What the page tells of a commit. Its branches and releases are positions in {@link PageDetails#sets}. */
    public record Details(String message, Instant time, List<String> paths, int branches, int releases) {}

    private record Excerpt(String message, List<String> paths) {}

    static PageDetails of(
            List<ScoredCommit> scanned, List<Finding> findings, String place, History history, Workers workers) {
        Set<String> mentioned = new LinkedHashSet<>(Lists.transform(scanned, ScoredCommit::commit));
        findings.forEach(it -> Iterables.concat(it.backports(), it.revertedBy(), it.followUpIds())
                .forEach(mentioned::add));
        List<String> ids = List.copyOf(mentioned);
        List<Excerpt> excerpts = workers.map("describing commits", ids, id -> {
            ChangedFiles commit = history.changedFiles(id);
            List<String> paths =
                    commit.files().keySet().stream().limit(MOST_PATHS).toList();
            return new Excerpt(Text.shortened(commit.message(), LONGEST_MESSAGE), paths);
        });
        Map<BitSet, Integer> sets = new LinkedHashMap<>();
        ToIntFunction<BitSet> number = set -> sets.computeIfAbsent(set, unused -> sets.size());
        Map<String, Details> commits = new HashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            Excerpt excerpt = excerpts.get(i);
            int branches = number.applyAsInt(history.branches().having(List.of(id)));
            int releases = number.applyAsInt(history.releases().having(List.of(id)));
            Instant time = history.revision(id).time();
            commits.put(id, new Details(excerpt.message(), time, excerpt.paths(), branches, releases));
        }
        Matcher forge = KNOWN_FORGE.matcher(place);
        return new PageDetails(
                forge.matches() ? "https://" + forge.group(1) + forge.group(2) + "/commit/" : "",
                history.branches().names(),
                history.releases().names(),
                sets.keySet().stream()
                        .map(set -> Base64.getEncoder().encodeToString(set.toByteArray()))
                        .toList(),
                commits);
    }
}
