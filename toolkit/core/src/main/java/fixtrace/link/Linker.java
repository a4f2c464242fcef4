package fixtrace.link;

import fixtrace.model.Commit;
import fixtrace.model.Link;
import fixtrace.model.Specimens;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Probed;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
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

    /** Ranks for many commits. Override it to do shared work, such as indexing, once and on all threads. */
    default List<List<Link>> rankAll(List<Commit> commits, Function<Commit, Pool> pools, Workers workers) {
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
                output.append(link.issue())
                        .append('=')
                        .append(Math.round(link.score() * 10_000))
                        .append(' ');
            }
            output.append('\n');
        }
        return output.toString();
    }
}
