package fixtrace.link;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.plugin.Setting;
import fixtrace.work.Memo;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * How commits that name no issue get one (HERMES, section IV-D).
 *
 * @param coverage the share of those commits to link, best matches first
 * @param sameProject search only the issues of the commit's own project
 * @param owner if not empty, link only this owner's commits, and only to its projects' issues (section VI-A)
 * @param samePeriod search only issues created between the first and the last commit
 */
public record Recovery(Part<Linker> linker, double coverage, boolean sameProject, String owner, boolean samePeriod) {
    private static final Setting<Part<Linker>> LINKER =
            Setting.part("linker", Linker.KIND, "frlink", "finds an issue for commits that name none");
    private static final Setting<Double> COVERAGE =
            Setting.number("coverage", 1, 0, 1, "the share of those commits to link, best first");
    private static final Setting<Boolean> SAME_PROJECT =
            Setting.flag("same-project", false, "search only the commit's own project");
    private static final Setting<String> OWNER =
            Setting.text("owner", "", "recover links only within this organisation");
    private static final Setting<Boolean> SAME_PERIOD =
            Setting.flag("same-period", false, "search only issues from the commits' period");

    public static final List<Setting<?>> SETTINGS = List.of(LINKER, COVERAGE, SAME_PROJECT, OWNER, SAME_PERIOD);

    /** Reads a part that has the {@link #SETTINGS}. */
    public static Recovery of(Part<?> part) {
        return new Recovery(
                part.get(LINKER), part.get(COVERAGE), part.get(SAME_PROJECT), part.get(OWNER), part.get(SAME_PERIOD));
    }

    public boolean appliesTo(String repo) {
        return coverage > 0 && (owner.isEmpty() || repo.startsWith(owner + "/"));
    }

    /** For each commit of a dataset, the issues to search. */
    public Function<Commit, Pool> pools(List<Commit> commits, Corpus corpus) {
        TrackerProjects trackers = new TrackerProjects(commits, corpus);
        List<Instant> times = Lists.transform(commits, Commit::time);
        Instant first = Collections.min(times);
        Instant last = Collections.max(times);
        Memo pools = new Memo();
        return commit -> pools.get(sameProject ? commit.repo() : "", () -> {
            Pool pool = sameProject
                    ? corpus.pool(trackers.of(commit.repo()::equals))
                    : owner.isEmpty() ? corpus.pool() : corpus.pool(trackers.of(this::appliesTo));
            Predicate<Issue> inPeriod = issue -> issue.created() != null
                    && !issue.created().isBefore(first)
                    && !issue.created().isAfter(last);
            return samePeriod ? pool.filter(inPeriod) : pool;
        });
    }

    /** Of each commit's best link, keeps those within the coverage. The earlier commit wins a tie. */
    public static List<Optional<Link>> covering(double coverage, List<Optional<Link>> best) {
        List<Integer> linked = IntStream.range(0, best.size())
                .filter(i -> best.get(i).isPresent())
                .boxed()
                .collect(toCollection(ArrayList::new));
        linked.sort(Comparator.comparingDouble(i -> -best.get(i).orElseThrow().score()));
        List<Optional<Link>> kept = new ArrayList<>(Collections.nCopies(best.size(), Optional.empty()));
        for (int i : Iterables.limit(linked, (int) (coverage * best.size() + 1e-9))) {
            kept.set(i, best.get(i));
        }
        return kept;
    }
}
