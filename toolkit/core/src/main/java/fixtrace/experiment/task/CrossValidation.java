package fixtrace.experiment.task;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Repositories;
import fixtrace.experiment.task.Variants.Variant;
import fixtrace.io.Checksums;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SolverLog;
import fixtrace.learn.Split;
import fixtrace.learn.ViewColumn;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Registry;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.Stage;
import fixtrace.work.Shard;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Trains and tests variants on the folds of splits. Folds run in parallel; the variants of a fold share their fits. */
final class CrossValidation {
    private final Workspace workspace;
    private final Dataset.Loaded data;
    private final List<Example> examples;
    private final List<Variant> variants;
    private final Map<Variant, List<ViewColumn>> columns = new HashMap<>();
    private final Set<String> seen = new TreeSet<>();
    private final Set<String> splitsOfProjects = new HashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** A finished job, as its checkpoint keeps it: each variant's predictions on the test rows. */
    record Done(List<List<Prediction>> predictions, List<SolverLog.Fit> fits) {}

    /** One fold, for the variants that are evaluated on the same rows. */
    private record Job(DatasetFold placed, List<Variant> variants, Stage checkpoint) {}

    CrossValidation(Workspace workspace, Dataset.Loaded data, List<Variant> variants) {
        this.workspace = workspace;
        this.data = data;
        this.examples = data.examples();
        this.variants = variants;
        List<List<ViewColumn>> each = data.columns(Lists.transform(variants, Variant::part));
        Streams.forEachPair(variants.stream(), each.stream(), columns::put);
        leaveOutSeenProjects();
    }

    /** Finds the projects that a saved model learned from. No system is measured on them. */
    private void leaveOutSeenProjects() {
        for (Variant variant : variants) {
            if (variant.part().get().learner() instanceof Prefitted given) {
                Optional<Lineages> learned = given.learnedFrom(workspace);
                List<Example> rows = examples(data.evaluated(variant.part()));
                learned.ifPresent(
                        repos -> seen.addAll(Repositories.projectsAmong(rows, data.clones(), repos, workspace)));
                if (learned.isEmpty()) {
                    notes.add("The model of " + variant.place().system()
                            + " does not say what it learned from. Make sure that it was none of these projects.");
                }
            }
        }
        if (!seen.isEmpty()) {
            notes.add("A saved model learned from these projects, so they are left out for every system: "
                    + String.join(", ", seen) + ".");
            var left = Collections2.filter(examples, row -> !seen.contains(row.project()));
            long positives = left.stream().filter(Example::label).count();
            notes.add(Text.format("That leaves %,d rows, %,d of them positive.", left.size(), positives));
        }
    }

    /** Of each variant's views in turn. */
    List<ViewColumn> columns() {
        return variants.stream().map(columns::get).flatMap(List::stream).toList();
    }

    /** The rows that the splits cut into folds. */
    int[] rows(Variant variant) {
        int[] rows = Arrays.stream(data.evaluated(variant.part()))
                .filter(row -> !seen.contains(examples.get(row).project()))
                .toArray();
        if (rows.length == 0 && !seen.isEmpty()) {
            throw new InputException("A saved model learned from all projects of the dataset " + data.name() + " ("
                    + String.join(", ", seen)
                    + "), so it cannot be measured there. Use other data, or train the system in the experiment.");
        }
        return rows;
    }

    private List<Example> examples(int[] rows) {
        return Lists.transform(Ints.asList(rows), examples::get);
    }

    private void checkGiven(List<Variant> sharing, List<DatasetFold> folds) {
        List<Example> tested = new ArrayList<>();
        folds.forEach(placed -> tested.addAll(examples(placed.fold().test())));
        for (Variant variant : sharing) {
            if (variant.part().get().learner() instanceof Prefitted given) {
                given.checkTested(tested);
            }
        }
    }

    /** What a reader must know of the rows that were used, and of what the solvers did in {@link #run}. */
    List<String> notes() {
        return List.copyOf(notes);
    }

    /** Leaves the checkpoints of a shard's folds. */
    void train(List<Part<Split>> splits, List<Integer> seeds, Shard shard) {
        workspace.workers().map("training", shard.of(jobs(splits, seeds)), this::resumed);
    }

    List<Trial<Prediction>> run(List<Part<Split>> splits, List<Integer> seeds) {
        List<Job> jobs = jobs(splits, seeds);
        List<Done> done = workspace.workers().map("training", jobs, this::resumed);
        SolverLog solverLog = new SolverLog();
        done.forEach(job -> job.fits().forEach(solverLog::add));
        solverLog.note().ifPresent(notes::add);
        List<Trial<Prediction>> trials = new ArrayList<>();
        for (Part<Split> split : splits) {
            for (Variant variant : variants) {
                List<Trial.Observation<Prediction>> observations = new ArrayList<>();
                for (int i = 0; i < jobs.size(); i++) {
                    Job job = jobs.get(i);
                    if (job.placed().split().equals(split) && job.variants().contains(variant)) {
                        var predictions =
                                done.get(i).predictions().get(job.variants().indexOf(variant));
                        observations.addAll(job.placed().observed(predictions, examples));
                    }
                }
                Place own = variant.place();
                trials.add(new Trial<>(
                        new Place(data.name(), Place.ALL, own.system(), own.qualifiers(), split.name()), observations));
            }
        }
        return trials;
    }

    /** Whether the scores under a split that was {@link #run} speak of projects in general. */
    boolean speaksOfProjects(String split) {
        return splitsOfProjects.contains(split);
    }

    private List<Job> jobs(List<Part<Split>> splits, List<Integer> seeds) {
        var byRows = Multimaps.index(variants, variant -> IntArrayList.wrap(rows(variant)));
        List<Job> jobs = new ArrayList<>();
        for (Part<Split> split : splits) {
            int first = jobs.size();
            Multimaps.asMap(byRows).forEach((rows, sharing) -> {
                String inputs = Checksums.of(data.identity() + " " + seen + Registry.jars()
                        + Lists.transform(sharing, this::identity) + Stage.identity(split));
                for (int seed : seeds) {
                    List<DatasetFold> folds = DatasetFold.of(split, seed, examples, rows.toIntArray());
                    checkGiven(sharing, folds);
                    for (DatasetFold placed : folds) {
                        jobs.add(new Job(placed, sharing, Stage.of("fold", 1, inputs, seed, placed.number())));
                    }
                }
            });
            if (DatasetFold.speakOfProjects(Lists.transform(jobs.subList(first, jobs.size()), Job::placed), examples)) {
                splitsOfProjects.add(split.name());
            }
        }
        return jobs;
    }

    private String identity(Variant variant) {
        return Stage.identity(variant.part())
                + Lists.transform(requireNonNull(columns.get(variant)), ViewColumn::checksum);
    }

    private Done resumed(Job job) {
        return workspace.store().checkpoint(job.checkpoint(), Done.class, () -> trainAndTest(job));
    }

    private Done trainAndTest(Job job) {
        DatasetFold placed = job.placed();
        Map<IntArrayList, Rows> shared = new HashMap<>();
        List<List<Prediction>> predictions = new ArrayList<>();
        for (Variant variant : job.variants()) {
            int[] training = placed.allowed(data.training(variant.part(), placed.fold()), examples);
            Rows rows = shared.computeIfAbsent(
                    IntArrayList.wrap(training),
                    unused -> Rows.of(examples, placed.groups().elements(), placed.seed(), training));
            List<ViewColumn> views = requireNonNull(columns.get(variant));
            Model model = rows.with(views).fit(variant.part().get().learner());
            var trainedTwins = new IntOpenHashSet(Lists.transform(examples(training), Example::twins));
            List<Prediction> own = new ArrayList<>();
            for (int position : placed.fold().test()) {
                Example example = examples.get(position);
                Prediction said = Prediction.of(
                        model, new Row(views, position), example.label(), trainedTwins.contains(example.twins()));
                if (!Double.isFinite(said.score())) {
                    throw variant.part()
                            .error("the model of '" + variant.place().name() + "' gave the score " + said.score()
                                    + ". A score must be a finite number.");
                }
                own.add(said);
            }
            predictions.add(own);
        }
        var fits = shared.values().stream().flatMap(rows -> rows.solverLog().fits().stream());
        return new Done(predictions, fits.toList());
    }
}
