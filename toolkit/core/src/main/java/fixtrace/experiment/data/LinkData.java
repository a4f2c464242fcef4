package fixtrace.experiment.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.link.Corpus;
import fixtrace.link.GivenAway;
import fixtrace.link.LearnedLinker;
import fixtrace.link.Linker;
import fixtrace.link.Linking;
import fixtrace.link.Pool;
import fixtrace.link.References;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.store.Stage;
import fixtrace.work.Memo;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Known links in one workspace. Linkers see the commits with all references removed from their messages. */
public final class LinkData {
    private final Workspace workspace;
    private final CommitSource source;
    private final List<KnownLinks.Truth> truths;
    private final Map<String, KnownLinks.Truth> byKey = new LinkedHashMap<>();
    private final Map<String, Set<String>> projectsOfRepo;
    private final Set<String> linked;
    private final Memo memo = new Memo();

    LinkData(Workspace workspace, CommitSource source, List<KnownLinks.Truth> truths) {
        this.workspace = workspace;
        this.source = source;
        this.truths = truths;
        truths.forEach(truth -> byKey.put(CommitSource.key(truth.repo(), truth.commit()), truth));
        this.projectsOfRepo = truths.stream()
                .collect(groupingBy(
                        KnownLinks.Truth::repo,
                        Collectors.flatMapping(truth -> truth.issues().stream().map(Issue::projectOf), toSet())));
        this.linked = truths.stream().flatMap(truth -> truth.issues().stream()).collect(toSet());
    }

    public List<KnownLinks.Truth> truths() {
        return truths;
    }

    /** For each truth, what the linker finds. A learned linker is first trained without the commit's project. */
    public List<List<Link>> rankings(Part<Linker> part, Search search) {
        Optional<LinkerTraining> training = part.get() instanceof LearnedLinker learned && learned.isShipped()
                ? Optional.of(new LinkerTraining(workspace, part))
                : Optional.empty();
        Stage stage = Stage.of(
                part.name() + " rankings",
                3,
                source.checksum(),
                source.issues().get().checksum(),
                part,
                search,
                training.map(LinkerTraining::checksum)
                        .orElseGet(() -> part.get().checksum()));
        return workspace
                .store()
                .results(stage, CommitLinks.CODEC)
                .get(
                        truths.stream()
                                .map(truth -> CommitSource.key(truth.repo(), truth.commit()))
                                .toList(),
                        missing -> {
                            Map<KnownLinks.Truth, List<Link>> found = new HashMap<>();
                            List<Commit> commits = commits(missing);
                            training.ifPresent(learned -> learned.prepare(Lists.transform(
                                    commits, commit -> truth(commit).issues())));
                            commits.stream()
                                    .collect(groupingBy(
                                            commit -> training.map(learned -> learned.notTrainedOn(
                                                            truth(commit).issues()))
                                                    .orElse(part.get()),
                                            LinkedHashMap::new,
                                            toList()))
                                    .forEach((linker, own) -> Streams.forEachPair(
                                            own.stream(),
                                            Linking.rank(
                                                    linker,
                                                    own,
                                                    commit -> pool(commit, search),
                                                    Linker.DEPTH,
                                                    workspace.workers())
                                                    .stream(),
                                            (commit, links) -> found.put(truth(commit), links)));
                            return commits.stream()
                                    .map(commit -> requireNonNull(found.get(truth(commit))).stream()
                                            .map(LinkData::rounded)
                                            .toList())
                                    .toList();
                        });
    }

    /** For each truth, whether its commit or issue {@link GivenAway gives it away}. */
    public List<Boolean> givenAway() {
        Issues issues = source.issues().get();
        return workspace
                .store()
                .list(Stage.of("given away", 1, source.checksum(), issues.checksum()), Boolean.class, () -> {
                    Corpus corpus = issues.corpus().get();
                    List<String> keys =
                            Lists.transform(truths, truth -> CommitSource.key(truth.repo(), truth.commit()));
                    return commits(keys).stream()
                            .map(commit -> truth(commit).issues().stream()
                                    .flatMap(key -> corpus.find(key).stream())
                                    .anyMatch(issue -> GivenAway.by(commit, issue)))
                            .toList();
                });
    }

    /** Five digits keep the bundle small. */
    private static Link rounded(Link link) {
        return new Link(link.issue(), new BigDecimal(link.score(), new MathContext(5)).doubleValue());
    }

    /** Each commit twice, once for each of the {@link Search#TIMES}, and by turns in its project and in the corpus. */
    List<LearnedLinker.Query> queries() {
        List<Commit> commits = commits(List.copyOf(byKey.keySet()));
        return Search.TIMES.stream()
                .flatMap(when -> IntStream.range(0, commits.size())
                        .mapToObj(i -> new LearnedLinker.Query(
                                commits.get(i),
                                () -> pool(commits.get(i), new Search(i % 3 == 0 ? "corpus" : "project", when)),
                                truth(commits.get(i)).issues())))
                .toList();
    }

    private List<Commit> commits(List<String> keys) {
        return source.commits(keys).stream()
                .map(commit -> commit.withMessage(References.removedFrom(commit.message())))
                .toList();
    }

    private KnownLinks.Truth truth(Commit commit) {
        return requireNonNull(byKey.get(CommitSource.key(commit.repo(), commit.id())));
    }

    private Pool pool(Commit commit, Search search) {
        Corpus corpus = memo.get("corpus", () -> source.issues().get().corpus().get());
        Supplier<Pool> project = () -> corpus.pool(requireNonNull(projectsOfRepo.get(commit.repo())));
        Pool pool = switch (search.pool()) {
            case "corpus" -> corpus.pool();
            case "project" -> project.get();
            case "absent" ->
                project.get().filter(issue -> !truth(commit).issues().contains(issue.key()));
            default ->
                memo.get(
                        "linked",
                        () -> new Corpus(
                                        corpus.issues().stream()
                                                .filter(issue -> linked.contains(issue.key()))
                                                .toList(),
                                        workspace.workers())
                                .pool());
        };
        return search.when().equals("commit-time") ? pool.knownAt(commit.time()) : pool;
    }

    String checksum() {
        return source.checksum() + " " + source.issues().get().checksum();
    }

    Set<String> projects() {
        return linked.stream().map(Issue::projectOf).collect(toSet());
    }

    public List<String> notes() {
        return List.of(String.format(
                Locale.ROOT,
                "The link set %s has %,d commits, which name %,d issues.",
                source.name(),
                truths.size(),
                linked.size()));
    }
}
