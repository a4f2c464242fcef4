package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.history.Containment;
import fixtrace.history.History;
import fixtrace.io.Text;
import fixtrace.source.git.ChangedFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.work.Workers;
import java.time.Instant;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    static PageDetails of(
            Collection<String> ids,
            GitRepository repository,
            History everything,
            Containment releases,
            Workers workers) {
        Containment branches = everything.branches();
        List<String> all = List.copyOf(ids);
        Iterator<List<String>> texts = workers.map("describing commits", all, id -> texts(repository.changedFiles(id)))
                .iterator();
        Map<BitSet, Integer> sets = new LinkedHashMap<>();
        ToIntFunction<BitSet> number = set -> sets.computeIfAbsent(set, unused -> sets.size());
        Map<String, Details> commits = new HashMap<>();
        for (String id : all) {
            List<String> own = texts.next();
            commits.put(
                    id,
                    new Details(
                            own.get(0),
                            everything.find(id).orElseThrow().time(),
                            own.subList(1, own.size()),
                            number.applyAsInt(branches.having(List.of(id))),
                            number.applyAsInt(releases.having(List.of(id)))));
        }
        Matcher forge = KNOWN_FORGE.matcher(repository.place());
        return new PageDetails(
                forge.matches() ? "https://" + forge.group(1) + forge.group(2) + "/commit/" : "",
                branches.names(),
                releases.names(),
                sets.keySet().stream()
                        .map(set -> Base64.getEncoder().encodeToString(set.toByteArray()))
                        .toList(),
                commits);
    }

    /** The message, and then the paths. */
    private static List<String> texts(ChangedFiles commit) {
        List<String> texts = Lists.newArrayList(Text.shortened(commit.message(), LONGEST_MESSAGE));
        Iterables.addAll(texts, Iterables.limit(commit.files().keySet(), MOST_PATHS));
        return texts;
    }
}
