package fixtrace.link.learned;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import fixtrace.io.Json;
import fixtrace.learn.Example;
import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.Trees;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.plugin.Setting;
import fixtrace.rank.Listwise;
import fixtrace.rank.Query;
import fixtrace.rank.Rankers;
import fixtrace.rank.Shortlist;
import fixtrace.store.ModelFile;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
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
 * Re-ranks a shortlist with the views and the learner of the ranker {@code fielded}, trained on explicit links. A score is the probability that the issue is the
 * right one, given that a third of commits have no issue in the pool; {@link Prevalence} corrects that share.
 */
public record LearnedLinker(Part<Linker> part, Optional<ExtraSimilarity> extra, Supplier<Fitted> fitted)
        implements Linker {
    public static final Setting<Optional<Path>> MODEL =
            Setting.path("model", "a model file that 'train' wrote (default: the shipped one)");

    private static final Supplier<Part<Classifier>> RANKER = Suppliers.memoize(() -> Rankers.KIND.named("fielded"));

    /** How many shortlists are held in memory. */
    private static final int AT_ONCE = 5000;

    /** A model, with the extra similarity as it was trained on it. */
    public record Fitted(Trees trees, Optional<ExtraSimilarity> extra) {}

    /** With the model of the part's setting {@link #MODEL}, or else the shipped model of the part's name. */
    public static LearnedLinker of(Part<Linker> part, Optional<ExtraSimilarity> extra) {
        return new LearnedLinker(part, extra, Suppliers.memoize(() -> {
            ModelFile<Trees> model = ModelFile.read(part.name(), part.get(MODEL), Trees.class);
            List<String> names = List.copyOf(features(extra).keySet());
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

    private static Map<String, LinkView> views(Optional<ExtraSimilarity> extra) {
        Map<String, LinkView> views = new LinkedHashMap<>();
        for (Part<View<?>> view : RANKER.get().get(Classifier.VIEWS)) {
            views.put(view.name(), LinkView.LINKS.of(view));
        }
        extra.ifPresent(similarity -> views.put(ExtraSimilarity.VIEW, similarity));
        return views;
    }

    private static Map<String, ViewTerm> features(Optional<ExtraSimilarity> extra) {
        return LinkFeature.inOrder(views(extra).keySet());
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
        provenance.put("features", List.copyOf(features(extra).keySet()));
        return provenance;
    }

    /** The checksum of what the features depend on. */
    public String featureChecksum() {
        return extra.map(ExtraSimilarity::checksum).orElse("");
    }

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        Workers one = new Workers(1, Progress.SILENT);
        return rankAll(List.of(commit), unused -> pool, one).get(0);
    }

    @Override
    public List<List<Link>> rankAll(List<Commit> commits, Function<Commit, Pool> pools, Workers workers) {
        Fitted trained = fitted.get(); // a bad model file should fail before the work, not after it
        var model = new Listwise.Fitted(List.copyOf(features(extra).values()), trained.trees());
        List<List<Link>> rankings = new ArrayList<>();
        for (List<Commit> some : Lists.partition(commits, AT_ONCE)) {
            List<Shortlist<Commit, Match>> shortlists = Match.shortlists(some, i -> pools.apply(some.get(i)), workers);
            Map<String, LinkView> views = views(trained.extra());
            views.replaceAll((name, view) -> view.preparedFor(shortlists, workers)::of);
            rankings.addAll(workers.map("ranking", shortlists, shortlist -> rank(shortlist, views, model)));
        }
        return rankings;
    }

    private static List<Link> rank(
            Shortlist<Commit, Match> shortlist, Map<String, LinkView> views, Listwise.Fitted model) {
        double[] probabilities = model.probabilities(shortlist.rows(views));
        return IntStream.range(0, probabilities.length)
                .mapToObj(i -> new Link(shortlist.items().get(i).key(), probabilities[i]))
                .sorted(Comparator.comparingDouble(Link::score).reversed())
                .limit(DEPTH)
                .toList();
    }

    /** Measures the queries once, and returns a function that trains on those whose right issues a predicate accepts. */
    public Function<Predicate<Set<String>>, Trees> trainer(List<Query<Commit, Match>> queries, Workers workers) {
        List<Example> examples = new ArrayList<>();
        List<Shortlist<Commit, Match>> shown = new ArrayList<>();
        for (int i = 0; i < queries.size(); i++) {
            Query<Commit, Match> query = queries.get(i);
            for (List<Match> matches : lessons(i, query)) {
                // Of several right issues, the first is taught. A row's twins are the number of its query.
                Set<String> right = matches.stream()
                        .map(Match::key)
                        .filter(query.answers()::contains)
                        .limit(1)
                        .collect(toSet());
                Example lesson = new Example("", List.of("" + shown.size()), "", true, Instant.EPOCH, 1, i, Set.of());
                var shortlist = new Shortlist<>(query.shortlist().query(), matches);
                var taught = new Query<>(lesson, shortlist, right);
                matches.forEach(match -> examples.add(taught.row(match.key())));
                shown.add(shortlist);
            }
        }
        List<ViewColumn> columns = new ArrayList<>();
        views(extra).forEach((name, view) -> {
            var prepared = view.preparedFor(shown, workers);
            var vectors = workers.map("measuring " + name, shown, shortlist -> shortlist.vectors(prepared));
            columns.add(
                    new ViewColumn(name, vectors.stream().flatMap(List::stream).toList()));
        });
        List<Set<String>> answers = queries.stream().map(Query::answers).toList();
        int[] groups = examples.stream().mapToInt(Example::twins).toArray();
        Listwise learner = (Listwise) RANKER.get().get(Classifier.LEARNER).get();
        return accepted -> {
            List<Boolean> taught = answers.stream().map(accepted::test).toList();
            int[] positions = IntStream.range(0, groups.length)
                    .filter(row -> taught.get(groups[row]))
                    .toArray();
            Rows rows = Rows.of(examples, groups, 1, positions).with(columns);
            return learner.fit(rows, List.copyOf(features(extra).values())).trees();
        };
    }

    /**
     * What one query teaches. Every second is also shown without its right issues, to learn when none is right. Two issues in 31,
     * and one list in 37, are shown without dates, so that an undated issue is not ruled out. Primes keep these choices apart.
     */
    private static List<List<Match>> lessons(int number, Query<Commit, Match> query) {
        List<Match> all = new ArrayList<>();
        for (Match match : query.shortlist().items()) {
            boolean dated = Math.floorMod(SparseVector.hash(match.key()), 31) > 1 && number % 37 > 0;
            all.add(dated ? match : match.undated());
        }
        List<Match> wrong = all.stream()
                .filter(match -> !query.answers().contains(match.key()))
                .toList();
        return number % 2 == 0 ? List.of(all) : List.of(all, wrong);
    }
}
