package fixtrace.experiment.task;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.learn.Column;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.Split;
import fixtrace.plugin.Part;
import fixtrace.plugin.Registry;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Trains and tests variants on the folds of splits. Folds run in parallel; the variants of a fold share their fits. */
final class CrossValidation {
    private static final Codec<List<Verdict>> CODEC = Codec.listsOf(Verdict.class);

    private final Workspace workspace;
    private final Dataset.Loaded data;
    private final Stage identity;
    private final List<Example> examples;
    private final List<Variant> variants;
    private final Map<Variant, List<Column>> columns = new HashMap<>();

    record Verdict(double score, boolean predicted) {}

    /** One fold, for the variants that are evaluated on the same rows. Fold and groups are in dataset positions. */
    private record Job(
            Part<Split> split, int seed, int number, Fold fold, IntArrayList groups, List<Variant> variants) {}

    CrossValidation(Workspace workspace, Dataset.Loaded data, List<Variant> variants) {
        this.workspace = workspace;
        this.data = data;
        this.identity = data.identity();
        this.examples = data.examples();
        this.variants = variants;
        Streams.forEachPair(
                variants.stream(), data.columns(Lists.transform(variants, Variant::part)).stream(), columns::put);
    }

    List<Trial> run(List<Part<Split>> splits, List<Integer> seeds) {
        Map<IntArrayList, List<Variant>> byRows = variants.stream()
                .collect(groupingBy(
                        variant -> IntArrayList.wrap(data.evaluated(variant.part())), LinkedHashMap::new, toList()));
        List<Job> jobs = new ArrayList<>();
        splits.forEach(split -> byRows.forEach(
                (rows, sharing) -> seeds.forEach(seed -> jobs.addAll(jobs(split, seed, rows.toIntArray(), sharing)))));
        List<Map<Variant, List<Trial.Prediction>>> done = workspace.workers().map("training", jobs, this::run);

        List<Trial> trials = new ArrayList<>();
        for (Part<Split> split : splits) {
            for (Variant variant : variants) {
                trials.add(new Trial(
                        variant,
                        split.name(),
                        IntStream.range(0, jobs.size())
                                .filter(i -> jobs.get(i).split().equals(split))
                                .mapToObj(i -> done.get(i).getOrDefault(variant, List.of()))
                                .flatMap(List::stream)
                                .toList()));
            }
        }
        return trials;
    }

    private List<Job> jobs(Part<Split> split, int seed, int[] rows, List<Variant> sharing) {
        List<Example> evaluated = Arrays.stream(rows).mapToObj(examples::get).toList();
        int[] own = split.get().groups(evaluated);
        // Rows that are only ever trained on are grouped with their twins.
        IntArrayList groups = IntArrayList.wrap(
                examples.stream().mapToInt(example -> -1 - example.twins()).toArray());
        IntStream.range(0, rows.length).forEach(i -> groups.set(rows[i], own[i]));
        List<Job> jobs = new ArrayList<>();
        for (Fold fold : split.get().folds(evaluated, seed)) {
            String which = "fold " + (jobs.size() + 1) + " of the split '" + split.name() + "'";
            if (Arrays.stream(fold.test()).noneMatch(i -> evaluated.get(i).label())) {
                throw split.error(which + " has no positive among its " + fold.test().length
                        + " test rows. Use fewer folds, or more labelled rows.");
            }
            IntOpenHashSet trained = new IntOpenHashSet(
                    Arrays.stream(fold.train()).map(i -> own[i]).toArray());
            if (Arrays.stream(fold.test()).anyMatch(i -> trained.contains(own[i]))) {
                throw split.error(which + " tests a row or group that it also trains on. Correct the split.");
            }
            Fold placed = new Fold(
                    Arrays.stream(fold.train()).map(i -> rows[i]).toArray(),
                    Arrays.stream(fold.test()).map(i -> rows[i]).toArray());
            jobs.add(new Job(split, seed, jobs.size() + 1, placed, groups, sharing));
        }
        return jobs;
    }

    private Map<Variant, List<Trial.Prediction>> run(Job job) {
        Map<IntArrayList, Rows> training = new HashMap<>();
        int[] test = job.fold().test();
        return Maps.toMap(job.variants(), variant -> {
            Stage stage = Stage.of(
                    "fold",
                    1,
                    identity,
                    Registry.jars(),
                    Lists.transform(requireNonNull(columns.get(variant)), Column::checksum),
                    Stage.identity(variant.part()),
                    Stage.identity(job.split()),
                    job.seed(),
                    job.number());
            List<Verdict> verdicts = workspace.checkpoints().get(stage, CODEC, () -> {
                List<Column> views = requireNonNull(columns.get(variant));
                Rows rows = training.computeIfAbsent(
                        IntArrayList.wrap(training(variant, job)),
                        positions -> Rows.of(examples, job.groups().elements(), job.seed(), positions.toIntArray()));
                Model model = rows.with(views).fit(variant.part().get().learner());
                return Arrays.stream(test)
                        .mapToObj(row -> verdict(model, new Row(views, row), variant))
                        .toList();
            });
            return IntStream.range(0, test.length)
                    .mapToObj(i -> new Trial.Prediction(
                            job.seed(),
                            job.number(),
                            examples.get(test[i]),
                            job.groups().getInt(test[i]),
                            verdicts.get(i).score(),
                            verdicts.get(i).predicted()))
                    .toList();
        });
    }

    /** A dataset may add rows of its own to a fold's, such as pull requests. They must not come from the future either. */
    private int[] training(Variant variant, Job job) {
        Instant end = job.split().get().isChronological()
                ? Arrays.stream(job.fold().test())
                        .mapToObj(row -> examples.get(row).time())
                        .min(Comparator.naturalOrder())
                        .orElseThrow()
                : Instant.MAX;
        return Arrays.stream(data.training(variant.part(), job.fold()))
                .filter(row -> examples.get(row).time().isBefore(end))
                .toArray();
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
