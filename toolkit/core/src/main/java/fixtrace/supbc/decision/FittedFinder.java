package fixtrace.supbc.decision;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import fixtrace.history.FileHistories;
import fixtrace.history.History;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SavedSystem;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Value;
import fixtrace.source.git.GitRepository;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import fixtrace.supbc.Finder;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.supbc.TrainingSet;
import fixtrace.supbc.TrainingSet.Mined;
import fixtrace.supbc.later.CandidateView;
import fixtrace.supbc.later.Shortlists;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A finder that is ready to judge the pairs of one repository.
 *
 * @param account which finder this is and what it learned from, for the user
 * @param learnedFrom the repositories that its model file records
 */
public record FittedFinder(List<Part<View<?>>> views, Model model, String account, Lineages learnedFrom) {
    /** The paper's advice: SUP-2, or the time-limited heuristic where there are too few pull requests. */
    public static final String PAPER = "paper";

    /** The default finder's name. */
    public static final String OURS = "follow-up";

    private static final String OF_CHILDREN = "fixtrace";
    private static final int FEWEST_PAIRS_OF_EACH_CLASS = 20;

    private static final Supplier<FittedFinder> SHIPPED = Suppliers.memoize(() -> of(
            ModelFile.shipped(OURS, SavedSystem.class),
            OURS + ", the shipped model, trained on declared follow-ups and model-labelled pairs"));

    /** The default finder. */
    public static FittedFinder shipped() {
        return SHIPPED.get();
    }

    /** The finder that {@code train finder} wrote. */
    public static FittedFinder saved(Path file) {
        return of(ModelFile.read(Finder.KIND.name(), Optional.of(file), SavedSystem.class), "the model " + file);
    }

    private static FittedFinder ofChildren() {
        return of(
                ModelFile.shipped(Finder.KIND.name(), SavedSystem.class),
                OF_CHILDREN + ", the shipped model for direct children, trained on model-labelled pairs");
    }

    private static FittedFinder of(ModelFile<SavedSystem> file, String account) {
        return new FittedFinder(
                file.model().views(), file.model().model(), account, Lineages.recordedIn(file.provenance()));
    }

    /** The finder of that name or model file, trained on the history if it learns from pull requests. Only {@link #PAPER} chooses. */
    public static FittedFinder named(
            String given, GitRepository repository, Supplier<MergedRequests> requests, Workers workers) {
        if (given.endsWith(ModelFile.EXTENSION)) {
            return saved(Path.of(given));
        }
        List<String> names = Lists.asList(PAPER, Registry.names(Finder.KIND).toArray(String[]::new));
        String name = Value.of(given).oneOf("finder", names);
        Part<Classifier> system = Finder.KIND.named(name.equals(PAPER) ? "sup-2" : name);
        if (name.equals(OURS)) {
            return shipped();
        }
        if (name.equals(OF_CHILDREN)) {
            return ofChildren();
        }
        String trainOn = system.find(Finder.TRAIN_ON)
                .orElseThrow(() -> new InputException(
                        "The finder '" + name + "' is for experiments. Give the model's file in its place."));
        if (trainOn.equals("labels")) {
            throw new InputException(
                    "The finder '" + name + "' learns from labelled pairs, which a repository does not have. "
                            + InputException.advice(
                                    "Run 'train finder FILE --system " + name + "', and give the file to --finder.",
                                    "Give the name of a model file instead."));
        }
        if (trainOn.equals("nothing")) {
            return fit(system, List.of(), name, repository, workers);
        }
        MergedRequests merged = requests.get();
        List<Mined> pairs = TrainingSet.create(merged.history(), merged.all(), system.get(Finder.MAX_COMMITS));
        long relevant = pairs.stream().filter(Mined::relevant).count();
        String mined = relevant + " relevant and " + (pairs.size() - relevant) + " irrelevant pairs" + merged.remark();
        if (Math.min(relevant, pairs.size() - relevant) >= FEWEST_PAIRS_OF_EACH_CLASS) {
            String account = system.name() + ", trained on " + mined + " from the repository's own pull requests";
            return fit(system, pairs, account, repository, workers);
        }
        String tooFew = "the repository's pull requests give " + mined + ", and training needs "
                + FEWEST_PAIRS_OF_EACH_CLASS + " of each";
        if (!name.equals(PAPER)) {
            throw new InputException("Cannot train '" + name + "': " + tooFew + ". Use the finder timed-heuristic.");
        }
        String account = "timed-heuristic, because " + tooFew;
        return fit(Finder.KIND.named("timed-heuristic"), List.of(), account, repository, workers);
    }

    private static FittedFinder fit(
            Part<Classifier> system, List<Mined> pairs, String account, GitRepository repository, Workers workers) {
        List<Part<View<?>>> views = system.get().views();
        FileHistories files = FileHistories.in(repository);
        List<List<Optional<SparseVector>>> features = workers.map("training", pairs, mined -> {
            Pair pair = Pair.of(repository.commit(mined.fix()), repository.commit(mined.child()), files);
            return views.stream()
                    .map(view -> PairView.PAIRS.of(view).vector(pair))
                    .toList();
        });
        int[] all = IntStream.range(0, pairs.size()).toArray();
        List<Example> examples = new ArrayList<>();
        for (Mined pair : pairs) {
            List<String> ids = List.of(pair.fix(), pair.child());
            examples.add(new Example("", ids, "", pair.relevant(), Instant.EPOCH, 0, examples.size(), Set.of()));
        }
        List<ViewColumn> columns = new ArrayList<>();
        views.forEach(view -> columns.add(
                new ViewColumn(view.name(), Lists.transform(features, row -> row.get(views.indexOf(view))))));
        Model model =
                Rows.of(examples, all, 1, all).with(columns).fit(system.get().learner());
        return new FittedFinder(views, model, account, new Lineages(List.of()));
    }

    /** Only of the default finder has it been measured how often a score is right. Another's may even be a margin. */
    boolean isCalibrated() {
        return equals(shipped());
    }

    double score(Pair pair) {
        return score(view -> PairView.PAIRS.of(view).vector(pair));
    }

    double score(Function<Part<View<?>>, Optional<SparseVector>> vector) {
        List<ViewColumn> columns = new ArrayList<>();
        views.forEach(view -> columns.add(new ViewColumn(view.name(), List.of(vector.apply(view)))));
        return model.score(new Row(columns, 0));
    }

    /** A finder that has a view of candidates looks beyond the direct child. */
    public DecisionRule ruleFor(History history) {
        return views.stream().anyMatch(CandidateView.CANDIDATES::includes)
                ? new ShortlistRule(this, history, new Shortlists(history))
                : new ChildRule(this, history);
    }
}
