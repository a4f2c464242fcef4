package fixtrace.link.learned;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.io.Json;
import fixtrace.learn.Example;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.tree.Boosting;
import fixtrace.learn.tree.Trees;
import fixtrace.learn.vector.FeatureIndex.ViewTerm;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.rank.Listwise;
import fixtrace.store.ModelFile;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Re-ranks a shortlist by boosted trees that were trained on explicit links. A score is the probability that the issue is the
 * right one, given that a third of commits have no issue in the pool; {@link Prevalence} corrects that share.
 */
public final class LearnedLinker implements Linker {
    public static final Setting<Optional<Path>> MODEL =
            Setting.path("model", "a model file that 'train' wrote (default: the shipped one)");

    /** Set by hand: rounds, depth and rate. */
    private static final Boosting BOOSTING = new Boosting(200, 5, 0.12);
    /** How many shortlists are held in memory. */
    private static final int AT_ONCE = 5000;

    private final Part<Linker> part;
    private final Optional<ExtraSimilarity> extra;
    private final Supplier<Fitted> fitted;

    private record Fitted(Trees trees, Optional<ExtraSimilarity> extra) {}

    /** A commit, the issues to search, and the right ones. */
    public record Query(Commit commit, Supplier<Pool> pool, List<String> issues) {}

    private LearnedLinker(Part<Linker> part, Optional<ExtraSimilarity> extra, Supplier<Fitted> fitted) {
        this.part = part;
        this.extra = extra;
        this.fitted = fitted;
    }

    /** With the model of the part's setting {@link #MODEL}, or else the shipped model of the part's name. */
    public static LearnedLinker of(Part<Linker> part, Optional<ExtraSimilarity> extra) {
        return new LearnedLinker(part, extra, Suppliers.memoize(() -> {
            ModelFile<Trees> model = ModelFile.read(part.name(), part.get(MODEL), Trees.class);
            List<String> names = LinkFeatures.names(extra.isPresent());
            if (!model.provenance().getOrDefault("features", names).equals(names)) {
                throw new InputException(
                        "The linker's model was trained on other features than this version has. Train it again.");
            }
            JsonNode provenance = Json.MAPPER.valueToTree(model.provenance());
            return new Fitted(model.model(), extra.map(similarity -> similarity.asTrained(provenance)));
        }));
    }

    /** False if the user gave a model, which experiments then use as it is rather than training their own. */
    public boolean isShipped() {
        return part.get(MODEL).isEmpty();
    }

    public LearnedLinker with(Trees trained) {
        return new LearnedLinker(part, extra, () -> new Fitted(trained, extra));
    }

    @Override
    public boolean isCalibrated() {
        return true;
    }

    @Override
    public String checksum() {
        return ModelFile.checksum(part.name(), part.get(MODEL)) + featureChecksum();
    }

    /** What a model must record of the features that it was trained on. */
    public Map<String, Object> provenance() {
        Map<String, Object> provenance =
                new TreeMap<>(extra.map(ExtraSimilarity::provenance).orElse(Map.of()));
        provenance.put("features", LinkFeatures.names(extra.isPresent()));
        return provenance;
    }

    /** The checksum of what the features depend on. */
    public String featureChecksum() {
        return extra.map(ExtraSimilarity::checksum).orElse("");
    }

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        return rankAll(List.of(commit), unused -> pool, new Workers(1, Progress.SILENT))
                .get(0);
    }

    @Override
    public List<List<Link>> rankAll(List<Commit> commits, Function<Commit, Pool> pools, Workers workers) {
        Optional<ExtraSimilarity> trainedWith =
                fitted.get().extra(); // a bad model file should fail before the work, not after it
        List<List<Link>> rankings = new ArrayList<>();
        for (List<Commit> some : Lists.partition(commits, AT_ONCE)) {
            List<Query> queries =
                    Lists.transform(some, commit -> new Query(commit, () -> pools.apply(commit), List.of()));
            rankings.addAll(workers.map("ranking", shortlists(queries, trainedWith, workers), this::rank));
        }
        return rankings;
    }

    private List<Link> rank(Shortlist shortlist) {
        List<Row> rows = Lists.transform(
                LinkFeatures.of(shortlist, issue -> true), values -> Row.of(Map.of("link", vector(values))));
        double[] probabilities = new Listwise.Fitted(terms(), fitted.get().trees()).probabilities(rows);
        return IntStream.range(0, probabilities.length)
                .mapToObj(i -> new Link(shortlist.candidates().get(i).issue().key(), probabilities[i]))
                .sorted(Comparator.comparingDouble(Link::score).reversed())
                .limit(DEPTH)
                .toList();
    }

    private static List<Shortlist> shortlists(List<Query> queries, Optional<ExtraSimilarity> extra, Workers workers) {
        queries.stream()
                .findFirst()
                .ifPresent(query -> FieldIndexes.of(query.pool().get().corpus()));
        List<Shortlist> shortlists = workers.map(
                "shortlisting issues",
                queries,
                query -> Shortlist.of(query.commit(), query.pool().get()));
        return extra.isEmpty()
                ? shortlists
                : Streams.zip(shortlists.stream(), extra.get().of(shortlists, workers).stream(), Shortlist::plus)
                        .toList();
    }

    /** Reads the queries once, and returns a function that trains on those that a predicate accepts. */
    public Function<Predicate<Query>, Trees> trainer(List<Query> queries, Workers workers) {
        List<Shortlist> shortlists = shortlists(queries, extra, workers);
        List<List<Choice>> lessons = new ArrayList<>();
        for (int i = 0; i < queries.size(); i++) {
            lessons.add(lessons(i, shortlists.get(i), queries.get(i).issues()));
        }
        return accepted -> {
            List<Choice> choices = new ArrayList<>();
            for (int i = 0; i < queries.size(); i++) {
                if (accepted.test(queries.get(i))) {
                    choices.addAll(lessons.get(i));
                }
            }
            List<Example> examples = new ArrayList<>();
            List<Optional<SparseVector>> vectors = new ArrayList<>();
            for (Choice choice : choices) {
                List<String> ids = List.of(Integer.toString(examples.size()));
                for (int i = 0; i < choice.options().size(); i++) {
                    examples.add(new Example("", ids, "", i == choice.chosen(), Instant.EPOCH, 0, 0, Set.of()));
                    vectors.add(vector(choice.options().get(i)));
                }
            }
            int[] all = IntStream.range(0, examples.size()).toArray();
            Rows rows = Rows.of(examples, all, 1, all).with(List.of(new ViewColumn("link", vectors)));
            return new Listwise(BOOSTING).fit(rows, terms()).trees();
        };
    }

    private record Choice(List<float[]> options, int chosen) {}

    private List<ViewTerm> terms() {
        return IntStream.range(0, LinkFeatures.names(extra.isPresent()).size())
                .mapToObj(i -> new ViewTerm("link", i))
                .toList();
    }

    private static Optional<SparseVector> vector(float[] values) {
        SparseVector.Builder vector = new SparseVector.Builder(values.length);
        for (int i = 0; i < values.length; i++) {
            vector.add(i, values[i]);
        }
        return Optional.of(vector.build());
    }

    /**
     * What one query teaches. Every second is also shown without its right issues, to learn when none is right. Two issues in 31,
     * and one list in 37, are shown without dates, so that an undated issue is not ruled out. Primes keep these choices apart.
     */
    private static List<Choice> lessons(int number, Shortlist shortlist, List<String> right) {
        Predicate<Issue> dated = issue -> Math.floorMod(SparseVector.hash(issue.key()), 31) > 1 && number % 37 > 0;
        List<Choice> lessons = new ArrayList<>();
        for (Shortlist shown : number % 2 == 0 ? List.of(shortlist) : List.of(shortlist, shortlist.without(right))) {
            int chosen = Iterables.indexOf(
                    shown.candidates(),
                    candidate -> right.contains(candidate.issue().key()));
            lessons.add(new Choice(LinkFeatures.of(shown, dated), chosen));
        }
        return lessons;
    }

    /** The linker {@code fielded}. */
    public static final class Provider implements PluginProvider {
        @Override
        public List<Plugin<?>> plugins() {
            return List.of(Plugin.of(
                    Linker.KIND,
                    "fielded",
                    "A ranker learned from explicit links, over title, body, code terms, paths and dates.",
                    part -> LearnedLinker.of(part, Optional.empty()),
                    LearnedLinker.MODEL));
        }
    }
}
