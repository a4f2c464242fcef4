package fixtrace.experiment.data.links;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Collections2;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.KnownLinks;
import fixtrace.experiment.data.KnownLinks.Summary;
import fixtrace.experiment.data.KnownLinks.Truth;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.link.Corpus;
import fixtrace.link.GivenAway;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.link.References;
import fixtrace.link.learned.LearnedLinker;
import fixtrace.link.learned.Match;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.rank.Query;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A link set in one workspace. Linkers see the commits with all references removed from their messages. */
public final class LinkData {
    private static final Pattern WORD = Pattern.compile("\\S++");

    private final String name;
    private final Workspace workspace;
    private final Issues issues;
    private final String checksum;
    private final boolean trainsLinkers;
    private final Supplier<Map<String, Commit>> commits;
    private final Map<String, Truth> truths = new LinkedHashMap<>();
    private final List<Truth> inOrder;
    private final SetMultimap<String, String> projectsOfRepo = HashMultimap.create();
    private final Set<String> linked = new HashSet<>();

    public LinkData(Part<KnownLinks> part, Workspace workspace) {
        this.name = part.name();
        this.workspace = workspace;
        KnownLinks source = part.get();
        Supplier<List<KnownLinks.Linked>> links =
                () -> workspace.loaded(List.of("links", part.key()), () -> source.links(workspace));
        this.commits = Suppliers.memoize(() -> withoutReferences(links.get()));
        Summary summary = source.summary(workspace).orElseGet(() -> summarised(part, links));
        this.checksum = summary.checksum();
        this.inOrder = summary.truths();
        this.issues = source.issues(workspace);
        this.trainsLinkers = source.trainsLinkers();
        for (Truth truth : inOrder) {
            if (truth.issues().isEmpty()
                    || truths.put(LabelledCommit.key(truth.repo(), truth.commit()), truth) != null) {
                throw part.error(
                        "the link set " + name + " must list " + truth.commit() + " once, with at least one issue.");
            }
            projectsOfRepo.putAll(truth.repo(), Lists.transform(truth.issues(), Issue::projectOf));
            linked.addAll(truth.issues());
        }
        if (truths.isEmpty()) {
            throw part.error("the link set " + name + " has no links. Check that its commits name issues that it has.");
        }
    }

    /** The links are read on every run and known by their contents, since nothing else tells whether they have changed. */
    private Summary summarised(Part<KnownLinks> part, Supplier<List<KnownLinks.Linked>> links) {
        Stage stage = Stage.of("link summary", 1, workspace.keyOf(part)).forOneRun();
        Summary summary = workspace.store().one(stage, Summary.class, () -> {
            Hasher contents = Hashing.sha256().newHasher();
            List<Truth> all = new ArrayList<>();
            for (KnownLinks.Linked link : links.get()) {
                contents.putString(link.toString(), UTF_8);
                all.add(new Truth(link.commit().repo(), link.commit().id(), link.issues()));
            }
            return new Summary(contents.hash().toString(), all);
        });
        workspace.store().used("links of " + part.name(), summary.checksum());
        return summary;
    }

    private Map<String, Commit> withoutReferences(List<KnownLinks.Linked> links) {
        Map<String, Commit> cut = new HashMap<>();
        for (KnownLinks.Linked link : links) {
            Commit commit = link.commit();
            // The shipped link sets have bundled rankings. A link whose number is left is tagged given-away.
            String message = trainsLinkers ? commit.message() : withoutNumbers(commit.message(), link.issues());
            cut.put(key(commit), commit.withMessage(References.removedFrom(message)));
        }
        return cut;
    }

    /** People write a key in many ways, so each word that holds an issue's number is cut. */
    private static String withoutNumbers(String message, List<String> issues) {
        String cut = message;
        for (String key : issues) {
            Pattern number = Pattern.compile("(?<!\\d)" + Pattern.quote(key.replaceAll(".*[-#]", "")) + "(?!\\d)");
            cut = WORD.matcher(cut)
                    .replaceAll(word -> number.matcher(word.group()).find() ? "" : "$0");
        }
        return cut;
    }

    public List<Truth> truths() {
        return inOrder;
    }

    /** A row for each truth. Commits of one issue are twins. If {@code tagged}, each has the tag {@code given-away} or {@code hard}. */
    public List<Example> examples(boolean tagged) {
        Stage stage = Stage.of("given away", 1, checksum, issues.checksum());
        List<Boolean> givenAway = tagged ? workspace.store().list(stage, Boolean.class, this::givenAway) : List.of();
        Map<String, Integer> firstOfIssue = new HashMap<>();
        List<Example> examples = new ArrayList<>();
        for (Truth truth : inOrder) {
            Set<String> tags = tagged ? Set.of(givenAway.get(examples.size()) ? "given-away" : "hard") : Set.of();
            int twins = firstOfIssue.computeIfAbsent(truth.issues().get(0), unused -> examples.size());
            examples.add(new Example(
                    truth.repo(), List.of(truth.commit()), truth.repo(), true, Instant.EPOCH, 0, twins, tags));
        }
        return examples;
    }

    private List<Boolean> givenAway() {
        Corpus corpus = issues.corpus().get();
        return commits(truths.keySet()).stream()
                .map(commit -> issuesOf(commit).stream()
                        .flatMap(key -> corpus.find(key).stream())
                        .anyMatch(issue -> GivenAway.by(commit, issue)))
                .toList();
    }

    /** For each truth, what the linker finds. A learned linker is first trained without the commit's project. */
    public List<List<Link>> rankings(Part<Linker> part, Search search) {
        Optional<LinkerTraining> training = training(part);
        String model = training.map(LinkerTraining::checksum).orElseGet(part.get()::checksum);
        Stage stage = Stage.of(part.name() + " rankings", 3, checksum, issues.checksum(), part, search, model);
        var stored = workspace.store().results(stage, Codec.listsOf(Link.class));
        return stored.get(List.copyOf(truths.keySet()), missing -> {
            List<Commit> wanted = commits(missing);
            List<Linker> linkers = training.isEmpty()
                    ? Collections.nCopies(wanted.size(), part.get())
                    : training.get().notTrainedOn(Lists.transform(wanted, this::issuesOf));
            return rank(wanted, linkers, search);
        });
    }

    /** For each truth, the projects that its linker was trained without. Scores compare only where these are equal. */
    public List<Set<String>> folds(Part<Linker> part) {
        Optional<LinkerTraining> training = training(part);
        return Lists.transform(
                inOrder, truth -> training.map(it -> it.groups(truth.issues())).orElse(Set.of()));
    }

    private Optional<LinkerTraining> training(Part<Linker> part) {
        return trainsLinkers && part.get() instanceof LearnedLinker learned && learned.isShipped()
                ? Optional.of(new LinkerTraining(workspace, part))
                : Optional.empty();
    }

    /** Ranks for each commit with its own linker. Five digits of a score keep the bundle small. */
    private List<List<Link>> rank(List<Commit> wanted, List<Linker> linkers, Search search) {
        List<List<Link>> rankings = new ArrayList<>(Collections.nCopies(wanted.size(), List.of()));
        var byLinker = Multimaps.index(IntStream.range(0, wanted.size()).iterator(), linkers::get);
        for (Linker linker : byLinker.keySet()) {
            List<Integer> own = byLinker.get(linker);
            List<Commit> some = Lists.transform(own, wanted::get);
            var found = Linker.rankChecked(linker, some, it -> pool(it, search), Linker.DEPTH, workspace.workers());
            for (int i = 0; i < own.size(); i++) {
                rankings.set(own.get(i), List.copyOf(Lists.transform(found.get(i), LinkData::rounded)));
            }
        }
        return rankings;
    }

    private static Link rounded(Link link) {
        return new Link(link.issue(), new BigDecimal(link.score(), new MathContext(5)).doubleValue());
    }

    /** A query for each truth, whose search goes by its position. */
    List<Query<Commit, Match>> queries(IntFunction<Search> search, boolean tagged) {
        List<Commit> all = commits(truths.keySet());
        var shortlists = Match.shortlists(all, i -> pool(all.get(i), search.apply(i)), workspace.workers());
        List<Query<Commit, Match>> queries = new ArrayList<>();
        for (Example row : examples(tagged)) {
            Commit commit = all.get(queries.size());
            Example dated =
                    new Example(row.repo(), row.ids(), row.project(), true, commit.time(), 1, row.twins(), row.tags());
            queries.add(new Query<>(dated, shortlists.get(queries.size()), Set.copyOf(issuesOf(commit))));
        }
        return queries;
    }

    private List<Commit> commits(Collection<String> keys) {
        return keys.stream().map(key -> requireNonNull(commits.get().get(key))).toList();
    }

    private List<String> issuesOf(Commit commit) {
        return requireNonNull(truths.get(key(commit))).issues();
    }

    private static String key(Commit commit) {
        return LabelledCommit.key(commit.repo(), commit.id());
    }

    private Pool pool(Commit commit, Search search) {
        Corpus corpus = issues.corpus().get();
        Pool pool = switch (search.pool()) {
            case "corpus" -> corpus.pool();
            case "project" -> corpus.pool(projectsOfRepo.get(commit.repo()));
            case "absent" ->
                corpus.pool(projectsOfRepo.get(commit.repo()))
                        .filter(issue -> !issuesOf(commit).contains(issue.key()));
            default -> corpus.derived(this, () -> onlyLinked(corpus)).pool();
        };
        return search.when().equals("commit-time") ? pool.knownAt(commit.time()) : pool;
    }

    private Corpus onlyLinked(Corpus corpus) {
        List<Issue> named = List.copyOf(Collections2.filter(corpus.issues(), issue -> linked.contains(issue.key())));
        return new Corpus(named, workspace.workers());
    }

    String checksum() {
        return checksum + " " + issues.checksum();
    }

    Set<String> projects() {
        return Set.copyOf(projectsOfRepo.values());
    }

    public List<String> notes() {
        String shipped = trainsLinkers
                ? ""
                : " The shipped linkers learned from the link sets apache and sap, so they are flattered on those projects.";
        return List.of(Text.format(
                        "The link set %s has %,d commits, which name %,d issues.", name, truths.size(), linked.size())
                + shipped);
    }
}
