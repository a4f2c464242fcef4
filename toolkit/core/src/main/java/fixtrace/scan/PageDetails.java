package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.io.Text;
import fixtrace.source.git.ChangedFiles;
import fixtrace.text.Diffs;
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
 * @param diffs the start of the diffs of the findings' backports, follow-ups and reverts
 */
public record PageDetails(
        String forge,
        List<String> branches,
        List<String> releases,
        List<String> sets,
        Map<String, Details> commits,
        Map<String, List<Diffs.Line>> diffs) {
    private static final Pattern KNOWN_FORGE =
            Pattern.compile("([\\w.-]*(?:github|gitlab|codeberg|gitea|bitbucket)[\\w.-]*)(?::\\d+)?(/[\\w./~-]+)");

    /** A commit of a generated tree may change more, and a message may quote a whole log. */
    private static final int MOST_PATHS = 1000;

    private static final int LONGEST_MESSAGE = 50_000;

    /** The diffs of a repository share these lines equally, within the next two bounds. */
    private static final int ALL_DIFF_LINES = 50_000;

    private static final int MOST_DIFF_LINES = 400;
    private static final int FEWEST_DIFF_LINES = 40;

    /** What the page tells of a commit. Its branches and releases are positions in {@link PageDetails#sets}. */
    public record Details(String message, Instant time, List<String> paths, int branches, int releases) {}

    private record Excerpt(String message, List<String> paths) {}

    static PageDetails of(
            List<ScoredCommit> scanned, List<Finding> findings, String place, History history, Workers workers) {
        Set<String> mentioned = new LinkedHashSet<>(Lists.transform(scanned, ScoredCommit::commit));
        List<String> related = related(findings);
        mentioned.addAll(related);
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
        return new PageDetails(
                forgeOf(place),
                history.branches().names(),
                history.releases().names(),
                sets.keySet().stream()
                        .map(set -> Base64.getEncoder().encodeToString(set.toByteArray()))
                        .toList(),
                commits,
                diffs(related, history, workers));
    }

    static String forgeOf(String place) {
        Matcher forge = KNOWN_FORGE.matcher(place);
        return forge.matches() ? "https://" + forge.group(1) + forge.group(2) + "/commit/" : "";
    }

    /** The backports, follow-ups and reverts, those of the best finding first. */
    private static List<String> related(List<Finding> findings) {
        Set<String> related = new LinkedHashSet<>();
        for (Finding finding : findings) {
            Iterables.addAll(
                    related, Iterables.concat(finding.followUpIds(), finding.revertedBy(), finding.backports()));
        }
        return List.copyOf(related);
    }

    static Map<String, List<Diffs.Line>> diffs(List<String> wanted, History history, Workers workers) {
        List<String> ids = wanted.subList(0, Math.min(wanted.size(), ALL_DIFF_LINES / FEWEST_DIFF_LINES));
        int lines = Math.min(MOST_DIFF_LINES, ALL_DIFF_LINES / Math.max(1, ids.size()));
        List<List<Diffs.Line>> read =
                workers.map("reading diffs", ids, id -> Diffs.excerpt(history.commit(id), lines, List.of()));
        Map<String, List<Diffs.Line>> diffs = new LinkedHashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            diffs.put(ids.get(i), read.get(i));
        }
        return diffs;
    }
}
