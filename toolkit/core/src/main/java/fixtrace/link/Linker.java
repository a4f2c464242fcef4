package fixtrace.link;

import com.google.common.collect.Iterables;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Link;
import fixtrace.model.Specimens;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Probed;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Ranks issues for a commit. */
@FunctionalInterface
public interface Linker extends Probed {
    Kind<Linker> KIND = new Kind<>("linker");

    /** How many issues of a ranking are used. */
    int DEPTH = 10;

    /** The best issues of the pool, best first; none if nothing matches. Called from several threads. */
    List<Link> rank(Commit commit, Pool pool);

    /** Builds any index of the corpus before the first ranking, while all threads are free for it. */
    default void prepare(Corpus corpus) {}

    /** Ranks for many commits. Override it where they can share more work than {@link #prepare} does. */
    default List<List<Link>> rankAll(List<Commit> commits, Function<Commit, Pool> pools, Workers workers) {
        commits.stream()
                .findFirst()
                .ifPresent(commit -> prepare(pools.apply(commit).corpus()));
        return workers.map("linking", commits, commit -> rank(commit, pools.apply(commit)));
    }

    /** True if a score is the probability that the link is right. */
    default boolean isCalibrated() {
        return false;
    }

    /** The checksum of any model that the linker's settings do not identify. It becomes part of cache keys. */
    default String checksum() {
        return "";
    }

    @Override
    default String probe() {
        Pool pool = new Corpus(Specimens.ISSUES, new Workers(1, Progress.SILENT)).pool();
        StringBuilder output = new StringBuilder();
        for (Commit commit : Specimens.COMMITS) {
            for (Link link : rank(commit, pool)) {
                output.append(link.issue() + "=" + Math.round(link.score() * 10_000) + " ");
            }
            output.append('\n');
        }
        return output.toString();
    }

    /** Each commit's best issues from its pool, at most {@code depth} of them. A wrong answer is refused. */
    static List<List<Link>> rankChecked(
            Linker linker, List<Commit> commits, Function<Commit, Pool> pools, int depth, Workers workers) {
        List<List<Link>> rankings = new ArrayList<>();
        for (List<Link> links : linker.rankAll(commits, pools, workers)) {
            Pool pool = pools.apply(commits.get(rankings.size()));
            rankings.add(links.stream().limit(depth).toList());
            for (Link link : Iterables.limit(links, depth)) {
                if (!pool.contains(link.issue()) || !Double.isFinite(link.score())) {
                    throw new InputException("The linker proposed " + link
                            + ". It must choose issues of the pool it is given, with finite scores.");
                }
            }
        }
        return rankings;
    }
}
