package fixtrace.link;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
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
import java.util.Set;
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

    /** Commits name other projects' issues now and then; their own project's far more often. */
    private static final double LEAST_SHARE = 0.1;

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
        SetMultimap<String, String> projects = projectsByRepository(commits, corpus.projects());
        List<Instant> times = Lists.transform(commits, Commit::time);
        Instant first = Collections.min(times);
        Instant last = Collections.max(times);
        Memo pools = new Memo();
        return commit -> pools.get(sameProject ? commit.repo() : "", () -> {
            Predicate<String> repos = sameProject ? commit.repo()::equals : this::appliesTo;
            Pool pool = !sameProject && owner.isEmpty()
                    ? corpus.pool()
                    : corpus.pool(Multimaps.filterKeys(projects, repos::test).values());
            Predicate<Issue> inPeriod = issue -> issue.created() != null
                    && !issue.created().isBefore(first)
                    && !issue.created().isAfter(last);
            return samePeriod ? pool.filter(inPeriod) : pool;
        });
    }

    /** Which of the tracker's projects belong to each repository, judging by the keys that its commits name. */
    private static SetMultimap<String, String> projectsByRepository(List<Commit> commits, Set<String> known) {
        SetMultimap<String, String> projects = HashMultimap.create();
        Multimaps.index(commits, Commit::repo).asMap().forEach((repo, own) -> {
            Multiset<String> named = HashMultiset.create();
            own.forEach(commit -> named.addAll(Set.copyOf(Lists.transform(References.in(commit), Issue::projectOf))));
            projects.put(repo, repo);
            projects.putAll(
                    repo,
                    Sets.filter(
                            known,
                            project -> named.contains(project) && named.count(project) >= LEAST_SHARE * named.size()));
        });
        return projects;
    }

    /** Of each commit's best link, keeps those within the coverage. The earlier commit wins a tie. */
    public static List<Optional<Link>> covering(double coverage, List<Optional<Link>> best) {
        List<Optional<Link>> kept = new ArrayList<>(Collections.nCopies(best.size(), Optional.empty()));
        IntStream.range(0, best.size())
                .filter(i -> best.get(i).isPresent())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> -best.get(i).orElseThrow().score()))
                .limit((int) (coverage * best.size() + 1e-9))
                .forEach(i -> kept.set(i, best.get(i)));
        return kept;
    }
}
