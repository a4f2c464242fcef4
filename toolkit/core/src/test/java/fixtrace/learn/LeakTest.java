package fixtrace.learn;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import fixtrace.Samples;
import fixtrace.hermes.Detector;
import fixtrace.hermes.Hermes;
import fixtrace.plugin.Part;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The properties that keep test rows out of training, on random datasets. */
class LeakTest {
    private static final int ROWS = 150;
    private static final List<String> SPLITS = List.of("random", "twins", "project", "time");

    private static List<Example> examples(long seed) {
        Random random = new Random(seed);
        return IntStream.range(0, ROWS)
                .mapToObj(i -> {
                    int twins = random.nextInt(100);
                    return new Example(
                            "repo",
                            List.of("c" + i),
                            "p" + twins % 20,
                            random.nextInt(3) == 0,
                            Samples.START.plusSeconds(random.nextInt(1000)),
                            1,
                            twins,
                            Set.of());
                })
                .toList();
    }

    private static Set<Object> values(int[] rows, List<Example> examples, Function<Example, Object> property) {
        return Arrays.stream(rows).mapToObj(examples::get).map(property).collect(toSet());
    }

    @Property(seed = "1", tries = 100)
    void noGroupStraddlesTrainAndTest(@ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int folds) {
        List<Example> examples = examples(seed);
        Map.<String, Function<Example, Object>>of(
                        "random",
                        Example::ids,
                        "twins",
                        Example::twins,
                        "project",
                        Example::project,
                        "time",
                        Example::twins)
                .forEach((name, group) -> {
                    for (Fold fold :
                            Splits.named(name).with("folds", folds).get().folds(examples, seed)) {
                        assertThat(Sets.intersection(
                                        values(fold.train(), examples, group), values(fold.test(), examples, group)))
                                .isEmpty();
                    }
                });
    }

    @Property(seed = "1", tries = 100)
    void eachRowIsTestedOnce(@ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int count) {
        for (String name : List.of("random", "twins", "project")) {
            List<Fold> folds = Splits.named(name).with("folds", count).get().folds(examples(seed), seed);
            assertThat(folds)
                    .hasSize(count)
                    .allMatch(fold -> fold.test().length > 0 && fold.train().length + fold.test().length == ROWS);
            assertThat(folds.stream()
                            .flatMapToInt(fold -> Arrays.stream(fold.test()))
                            .sorted()
                            .toArray())
                    .isEqualTo(IntStream.range(0, ROWS).toArray());
        }
    }

    @Property(seed = "1", tries = 100)
    void theTimeSplitTrainsOnThePastAndStopsAtTheLastPositive(@ForAll long seed) {
        List<Example> examples = examples(seed);
        Instant last = examples.stream()
                .filter(Example::label)
                .map(Example::time)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        List<Fold> folds = Splits.byTime(3).get().folds(examples, seed);
        for (Fold fold : folds) {
            Instant newestTrained = Arrays.stream(fold.train())
                    .mapToObj(row -> examples.get(row).time())
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
            assertThat(Arrays.stream(fold.test())
                            .mapToObj(row -> examples.get(row).time()))
                    .isNotEmpty()
                    .allMatch(time -> time.isAfter(newestTrained) && !time.isAfter(last));
        }
        assertThat(folds.stream().flatMapToInt(fold -> Arrays.stream(fold.test())))
                .doesNotHaveDuplicates();
    }

    @Property(seed = "1", tries = 20)
    void innerFoldsKeepGroupsWholeToo(@ForAll long seed) {
        List<Example> examples = examples(seed);
        Rows rows = Rows.of(
                examples,
                Splits.byProject(2).get().groups(examples),
                seed,
                IntStream.range(0, ROWS).toArray());
        assertThat(rows.innerFolds())
                .hasSize(5)
                .allMatch(fold -> Collections.disjoint(
                        values(fold.train(), examples, Example::project),
                        values(fold.test(), examples, Example::project)));
    }

    @Property(seed = "1", tries = 6)
    void changingTestLabelsChangesNoTestScore(@ForAll long seed) {
        Random random = new Random(seed);
        List<Example> examples = examples(seed);
        Detector ours = Detector.named("contextual")
                .with("combiner.first.learner.rounds", 10)
                .with("combiner.rounds", 10);
        List<ViewColumn> columns = Streams.concat(
                        Stream.of("message", "issue"),
                        ours.part().get().views().stream().map(Part::name))
                .map(view -> new ViewColumn(
                        view,
                        examples.stream()
                                .map(row -> Optional.of(Counts.of(random.ints(5, row.label() ? 0 : 3, 12)
                                                        .mapToObj(word -> "w" + word)
                                                        .toList())
                                                .hashed())
                                        .filter(unused -> random.nextInt(9) > 0))
                                .toList()))
                .toList();
        Split split = Splits.named(SPLITS.get(random.nextInt(SPLITS.size())))
                .with("folds", 2)
                .get();
        Fold fold = Iterables.getLast(split.folds(examples, seed));
        List<Example> flipped = new ArrayList<>(examples);
        for (int i : fold.test()) {
            Example row = examples.get(i);
            flipped.set(
                    i,
                    new Example(
                            row.repo(),
                            row.ids(),
                            row.project(),
                            !row.label(),
                            row.time(),
                            row.size(),
                            row.twins(),
                            row.tags()));
        }
        Detector hermes = Hermes.paper().views("message", "issue");
        for (Detector system : List.of(
                Detector.named("fixtrace").views("message", "issue"),
                ours,
                hermes,
                hermes.with("combiner.out-of-fold", true).with("best-threshold", true),
                hermes.with("combiner", "or").tune("learner.c", 0.01, 1))) {
            List<String> views = Lists.transform(system.part().get().views(), Part::name);
            Function<List<Example>, List<?>> verdicts = labelled -> {
                Model model = Rows.of(labelled, split.groups(labelled), seed, fold.train())
                        .with(columns)
                        .only(views)
                        .fit(system.part().get().learner());
                return Arrays.stream(fold.test())
                        .mapToObj(i -> List.of(model.score(new Row(columns, i).only(views)), model.threshold()))
                        .toList();
            };
            assertThat(verdicts.apply(flipped)).isNotEmpty().isEqualTo(verdicts.apply(examples));
        }
    }
}
