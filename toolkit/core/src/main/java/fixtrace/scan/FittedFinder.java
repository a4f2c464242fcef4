package fixtrace.scan;

import fixtrace.learn.Classifier;
import fixtrace.learn.Column;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Trained;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Value;
import fixtrace.source.git.GitRepository;
import fixtrace.store.ModelFile;
import fixtrace.supbc.Evidence;
import fixtrace.supbc.Finder;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.supbc.TrainingSet;
import fixtrace.text.Reverts;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A finder that is ready to judge the pairs of one repository.
 *
 * @param account which finder this is and what it learned from, for the user
 */
public record FittedFinder(List<Part<View<?>>> views, Model model, String account) {
    /** The paper's advice: SUP-2, or the time-limited heuristic where there are too few pull requests. */
    public static final String PAPER = "paper";

    private static final int FEWEST_PAIRS_OF_EACH_CLASS = 20;

    /** The shipped finder. */
    public static final String OURS = "fixtrace";

    /** A finder from a model file, or else the shipped one. */
    public static FittedFinder saved(Optional<Path> file) {
        Trained trained = Trained.read(Finder.KIND, file);
        return new FittedFinder(
                trained.views(),
                trained.model(),
                file.map(path -> "the model " + path)
                        .orElse(OURS + ", the shipped model, trained on model-labelled pairs of six projects"));
    }

    /** The finder of that name or model file, trained on the history if it learns from pull requests. Only {@link #PAPER} chooses. */
    public static FittedFinder named(
            String given, GitRepository repository, Supplier<Requests> requests, Workers workers) {
        if (given.endsWith(ModelFile.EXTENSION)) {
            return saved(Optional.of(Path.of(given)));
        }
        String name = Value.of(given)
                .oneOf(
                        "finder",
                        Stream.concat(Stream.of(PAPER), Registry.names(Finder.KIND).stream())
                                .toList());
        Part<Classifier> system = Finder.KIND.named(name.equals(PAPER) ? "sup-2" : name);
        if (name.equals(OURS)) {
            return saved(Optional.empty());
        }
        if (system.get(Finder.TRAIN_ON).equals("labels")) {
            throw new InputException(
                    "The finder '" + name
                            + "' learns from labelled pairs, which a repository does not have. Run 'train finder', and give the file to --finder.");
        }
        if (system.get(Finder.TRAIN_ON).equals("nothing")) {
            return fit(system, List.of(), repository, workers, name);
        }
        List<TrainingSet.Mined> pairs =
                TrainingSet.create(requests.get().history(), requests.get().merged(), system.get(Finder.MAX_COMMITS));
        long relevant = pairs.stream().filter(TrainingSet.Mined::relevant).count();
        String mined = relevant + " relevant and " + (pairs.size() - relevant) + " irrelevant pairs"
                + requests.get().remark();
        if (Math.min(relevant, pairs.size() - relevant) >= FEWEST_PAIRS_OF_EACH_CLASS) {
            return fit(
                    system,
                    pairs,
                    repository,
                    workers,
                    system.name() + ", trained on " + mined + " from the repository's own pull requests");
        }
        String tooFew = "the repository's pull requests give " + mined + ", and training needs "
                + FEWEST_PAIRS_OF_EACH_CLASS + " of each";
        if (!name.equals(PAPER)) {
            throw new InputException("Cannot train '" + name + "': " + tooFew + ". Use --finder timed-heuristic.");
        }
        return fit(
                Finder.KIND.named("timed-heuristic"),
                List.of(),
                repository,
                workers,
                "timed-heuristic, because " + tooFew);
    }

    private static FittedFinder fit(
            Part<Classifier> system,
            List<TrainingSet.Mined> pairs,
            GitRepository repository,
            Workers workers,
            String account) {
        List<Part<View<?>>> views = system.get().views();
        List<Map<String, Optional<SparseVector>>> features =
                workers.map("training", pairs, pair -> features(views, Pair.in(repository, pair.fix(), pair.child())));
        int[] all = IntStream.range(0, pairs.size()).toArray();
        List<Example> examples = Arrays.stream(all)
                .mapToObj(i -> new Example(
                        repository.name(),
                        List.of(pairs.get(i).fix(), pairs.get(i).child()),
                        repository.name(),
                        pairs.get(i).relevant(),
                        Instant.EPOCH,
                        0,
                        i,
                        Set.of()))
                .toList();
        List<Column> columns = views.stream()
                .map(view -> new Column(
                        view.name(),
                        features.stream().map(row -> row.get(view.name())).toList()))
                .toList();
        return new FittedFinder(
                views,
                Rows.of(examples, all, 1, all).with(columns).fit(system.get().learner()),
                account);
    }

    private static Map<String, Optional<SparseVector>> features(List<Part<View<?>>> views, Pair pair) {
        Map<String, Optional<SparseVector>> features = new LinkedHashMap<>();
        views.forEach(view -> features.put(view.name(), PairView.of(view).vector(pair)));
        return features;
    }

    Judgement judge(Pair pair) {
        double score = model.score(Row.of(features(views, pair)));
        Commit fix = pair.fix().commit();
        Commit child = pair.child().commit();
        boolean reverts = undoes(pair);
        return new Judgement(
                fix.id(),
                fix.subject(),
                child.id(),
                child.subject(),
                score,
                score > model.threshold() && !reverts && !Reverts.isRevert(child.message()),
                reverts,
                Evidence.of(pair));
    }

    /** Whether the child says that it reverts the fix, or has just its changes the other way round. */
    private static boolean undoes(Pair pair) {
        Commit fix = pair.fix().commit();
        Commit child = pair.child().commit();
        boolean saysSo = Reverts.idsIn(child.message()).stream().anyMatch(fix.id()::startsWith)
                || (Reverts.isRevert(child.message()) && child.subject().contains(fix.subject()));
        boolean inverse = !pair.fix().added().equals(pair.fix().removed())
                && pair.fix().paths().equals(pair.child().paths())
                && pair.fix().added().equals(pair.child().removed())
                && pair.fix().removed().equals(pair.child().added());
        return saysSo || inverse;
    }
}
