package fixtrace.link;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import fixtrace.learn.Boosting;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Trees;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.store.Json;
import fixtrace.store.ModelFile;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Re-ranks a shortlist by boosted trees that were trained on explicit links. A score is the probability that the issue
 * is the right one, given that a third of commits have no issue in the pool; {@link Prevalence} corrects that share.
 */
public final class LearnedLinker implements Linker {
    private static final Boosting BOOSTING = new Boosting(200, 5, 0.12);
    private static final int AT_ONCE = 5000;

    private final String name;
    private final Optional<Path> file;
    private final Optional<Signal> signal;
    private final Supplier<Fitted> fitted;

    private record Fitted(Trees trees, Optional<Signal> signal) {}

    /** A commit, the issues to search, and the right ones. */
    public record Query(Commit commit, Supplier<Pool> pool, List<String> issues) {}

    private LearnedLinker(String name, Optional<Path> file, Optional<Signal> signal, Supplier<Fitted> fitted) {
        this.name = name;
        this.file = file;
        this.signal = signal;
        this.fitted = fitted;
    }

    /** With the model in a file, or else the shipped model of that name. */
    public static LearnedLinker of(String name, Optional<Path> file, Optional<Signal> signal) {
        return new LearnedLinker(name, file, signal, Suppliers.memoize(() -> {
            ModelFile<Trees> model = ModelFile.read(name, file, Trees.class);
            return new Fitted(
                    model.model(),
                    signal.map(further -> further.asTrained(Json.MAPPER.valueToTree(model.provenance()))));
        }));
    }

    /** False if the user gave a model, which experiments then use as it is rather than training their own. */
    public boolean isShipped() {
        return file.isEmpty();
    }

    public LearnedLinker with(Trees trained) {
        return new LearnedLinker(name, file, signal, () -> new Fitted(trained, signal));
    }

    @Override
    public boolean isCalibrated() {
        return true;
    }

    @Override
    public String checksum() {
        return Hashing.sha256().hashBytes(ModelFile.bytes(name, file)) + signalChecksum();
    }

    /** What a model must record of the features that it was trained on. */
    public Map<String, Object> provenance() {
        return signal.map(Signal::provenance).orElse(Map.of());
    }

    /** The checksum of what the features depend on, apart from the trees. */
    public String signalChecksum() {
        return signal.map(Signal::checksum).orElse("");
    }

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        return rankAll(List.of(commit), unused -> pool, new Workers(1, Progress.SILENT))
                .get(0);
    }

    @Override
    public List<List<Link>> rankAll(List<Commit> commits, Function<Commit, Pool> pools, Workers workers) {
        Optional<Signal> trainedWith =
                fitted.get().signal(); // a bad model file should fail before the work, not after it
        List<Query> queries = commits.stream()
                .map(commit -> new Query(commit, () -> pools.apply(commit), List.of()))
                .toList();
        return Lists.partition(queries, AT_ONCE).stream()
                .flatMap(some -> workers.map("ranking", shortlists(some, trainedWith, workers), this::rank).stream())
                .toList();
    }

    private List<Link> rank(Shortlist shortlist) {
        double[] probabilities = fitted.get().trees().probabilities(shortlist.features(issue -> true));
        return IntStream.range(0, probabilities.length)
                .mapToObj(i -> new Link(shortlist.candidates().get(i).issue().key(), probabilities[i]))
                .sorted(Comparator.comparingDouble(Link::score).reversed())
                .limit(DEPTH)
                .toList();
    }

    private static List<Shortlist> shortlists(List<Query> queries, Optional<Signal> signal, Workers workers) {
        queries.stream()
                .findFirst()
                .ifPresent(query -> Fields.of(query.pool().get().corpus()));
        List<Shortlist> shortlists = workers.map(
                "shortlisting issues",
                queries,
                query -> Shortlist.of(query.commit(), query.pool().get()));
        return signal.map(further -> Streams.zip(
                                shortlists.stream(),
                                further.of(shortlists, workers).stream(),
                                (shortlist, values) -> new Shortlist(
                                        shortlist.commit(),
                                        IntStream.range(0, values.length)
                                                .mapToObj(i -> shortlist
                                                        .candidates()
                                                        .get(i)
                                                        .plus(values[i]))
                                                .toList()))
                        .toList())
                .orElse(shortlists);
    }

    /**
     * Reads the queries once, and returns a function that trains on those that a predicate accepts. Every second query
     * is also shown without its right issues, to learn when none is right. Some issues are shown without dates, so that
     * an undated one is not ruled out.
     */
    public Function<Predicate<Query>, Trees> trainer(List<Query> queries, Workers workers) {
        List<Shortlist> shortlists = shortlists(queries, signal, workers);
        List<List<Boosting.Choice>> choices = IntStream.range(0, queries.size())
                .mapToObj(i -> {
                    List<String> right = queries.get(i).issues();
                    Predicate<Issue> dated =
                            issue -> Math.floorMod(SparseVector.hash(issue.key()), 31) > 1 && i % 37 > 0;
                    return Stream.of(shortlists.get(i), shortlists.get(i).without(right))
                            .limit(i % 2 + 1)
                            .map(shown -> new Boosting.Choice(
                                    shown.features(dated),
                                    Iterables.indexOf(
                                            shown.candidates(),
                                            candidate -> right.contains(
                                                    candidate.issue().key()))))
                            .toList();
                })
                .toList();
        return accepted -> BOOSTING.fit(
                IntStream.range(0, queries.size())
                        .filter(i -> accepted.test(queries.get(i)))
                        .mapToObj(choices::get)
                        .flatMap(List::stream)
                        .toList(),
                1);
    }
}
