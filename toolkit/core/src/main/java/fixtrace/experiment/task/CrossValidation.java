package fixtrace.experiment.task;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.learn.Column;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SolverLog;
import fixtrace.learn.Split;
import fixtrace.plugin.Part;
import fixtrace.plugin.Registry;
import fixtrace.store.Checksums;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Trains and tests variants on the folds of splits. Folds run in parallel; the variants of a fold share their fits. */
final class CrossValidation {
    private static final Codec<List<Done>> CODEC = Codec.listsOf(Done.class);

    private final Workspace workspace;
    private final Dataset.Loaded data;
    private final List<Example> examples;
    private final List<Variant> variants;
    private final Map<Variant, List<Column>> columns = new HashMap<>();
    private final SolverLog solverLog = new SolverLog();

    record Verdict(double score, boolean predicted) {}

    /** A finished job, as its checkpoint keeps it: each variant's verdicts on the test rows. */
    record Done(List<List<Verdict>> verdicts, List<SolverLog.Fit> fits) {}

    /** One fold, for the variants that are evaluated on the same rows. */
    private record Job(PlacedFold placed, List<Variant> variants, Stage checkpoint) {}

    CrossValidation(Workspace workspace, Dataset.Loaded data, List<Variant> variants) {
        this.workspace = workspace;
        this.data = data;
        this.examples = data.examples();
        this.variants = variants;
        Streams.forEachPair(
                variants.stream(), data.columns(Lists.transform(variants, Variant::part)).stream(), columns::put);
    }

    /** What the solvers did in {@link #run}. */
    SolverLog solverLog() {
        return solverLog;
    }

    List<Trial> run(List<Part<Split>> splits, List<Integer> seeds) {
        List<Job> jobs = jobs(splits, seeds);
        List<Map<Variant, List<Trial.Prediction>>> done = workspace.workers().map("training", jobs, this::run);
        List<Trial> trials = new ArrayList<>();
        for (Part<Split> split : splits) {
            for (Variant variant : variants) {
                List<Trial.Prediction> predictions = new ArrayList<>();
                for (int i = 0; i < jobs.size(); i++) {
                    if (jobs.get(i).placed().split().equals(split)) {
                        predictions.addAll(done.get(i).getOrDefault(variant, List.of()));
                    }
                }
                trials.add(new Trial(variant, split.name(), predictions));
            }
        }
        return trials;
    }

    private List<Job> jobs(List<Part<Split>> splits, List<Integer> seeds) {
        Map<IntArrayList, List<Variant>> byRows = variants.stream()
                .collect(groupingBy(
                        variant -> IntArrayList.wrap(data.evaluated(variant.part())), LinkedHashMap::new, toList()));
        List<Job> jobs = new ArrayList<>();
        for (Part<Split> split : splits) {
            byRows.forEach((rows, sharing) -> {
                String inputs = Checksums.of(data.identity() + " " + Registry.jars()
                        + Lists.transform(sharing, this::identity) + Stage.identity(split));
                for (int seed : seeds) {
                    for (PlacedFold placed : PlacedFold.of(split, seed, examples, rows.toIntArray())) {
                        jobs.add(new Job(placed, sharing, Stage.of("fold", 1, inputs, seed, placed.number())));
                    }
                }
            });
        }
        return jobs;
    }

    private String identity(Variant variant) {
        return Stage.identity(variant.part()) + Lists.transform(requireNonNull(columns.get(variant)), Column::checksum);
    }

    private Map<Variant, List<Trial.Prediction>> run(Job job) {
        Done done = workspace
                .checkpoints()
                .get(job.checkpoint(), CODEC, () -> List.of(trainAndTest(job)))
                .get(0);
        done.fits().forEach(solverLog::add);
        PlacedFold placed = job.placed();
        int[] test = placed.fold().test();
        Map<Variant, List<Trial.Prediction>> predictions = new HashMap<>();
        for (int v = 0; v < job.variants().size(); v++) {
            Variant variant = job.variants().get(v);
            IntOpenHashSet trainedTwins = new IntOpenHashSet();
            for (int row : training(variant, placed).toIntArray()) {
                trainedTwins.add(examples.get(row).twins());
            }
            List<Trial.Prediction> own = new ArrayList<>();
            for (int i = 0; i < test.length; i++) {
                Example example = examples.get(test[i]);
                Verdict verdict = done.verdicts().get(v).get(i);
                own.add(new Trial.Prediction(
                        placed.seed(),
                        placed.number(),
                        example,
                        placed.units().getInt(test[i]),
                        trainedTwins.contains(example.twins()),
                        verdict.score(),
                        verdict.predicted()));
            }
            predictions.put(variant, own);
        }
        return predictions;
    }

    private Done trainAndTest(Job job) {
        PlacedFold placed = job.placed();
        Map<IntArrayList, Rows> shared = new HashMap<>();
        List<List<Verdict>> verdicts = new ArrayList<>();
        for (Variant variant : job.variants()) {
            List<Column> views = requireNonNull(columns.get(variant));
            Rows rows = shared.computeIfAbsent(
                    training(variant, placed),
                    positions -> Rows.of(examples, placed.groups().elements(), placed.seed(), positions.toIntArray()));
            Model model = rows.with(views).fit(variant.part().get().learner());
            verdicts.add(Arrays.stream(placed.fold().test())
                    .mapToObj(row -> verdict(model, new Row(views, row), variant))
                    .toList());
        }
        return new Done(
                verdicts,
                shared.values().stream()
                        .flatMap(rows -> rows.solverLog().fits().stream())
                        .toList());
    }

    private IntArrayList training(Variant variant, PlacedFold placed) {
        return IntArrayList.wrap(placed.allowed(data.training(variant.part(), placed.fold()), examples));
    }

    private static Verdict verdict(Model model, Row row, Variant variant) {
        double score = model.score(row);
        if (!Double.isFinite(score)) {
            throw variant.part()
                    .error("the model of '" + variant.name() + "' gave the score " + score
                            + ". A score must be a finite number.");
        }
        return new Verdict(score, model.predict(row));
    }
}
