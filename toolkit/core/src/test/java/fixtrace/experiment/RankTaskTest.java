package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.data.RankingDataset;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import fixtrace.rank.Query;
import fixtrace.rank.Shortlist;
import fixtrace.rank.ShortlistView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A query is a number, and its right answer is the next one. */
class RankTaskTest {
    private static final NumberView NEAR = it -> Counts.of("near", 1.0 / (it.item() - it.query()));
    private static final NumberView BLIND = it -> Counts.of("one", 1);

    @TempDir
    Path root;

    private String split = "twins";

    interface NumberView extends ShortlistView<Integer, Integer> {
        ViewKind<NumberView> NUMBERS = new ViewKind<>("numbers", NumberView.class);

        @Override
        default ViewKind<NumberView> kind() {
            return NUMBERS;
        }
    }

    private static Query<Integer, Integer> query(int number, List<Integer> candidates, List<String> answers) {
        return Query.of("r", "q" + number, Samples.START, new Shortlist<>(number, candidates), answers);
    }

    /** The right answer is always listed first. */
    private static List<Query<Integer, Integer>> queries() {
        List<Query<Integer, Integer>> queries = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            queries.add(query(i, List.of(i + 1, i + 2, i + 3, i + 4), List.of("" + (i + 1))));
        }
        return queries;
    }

    private static Map<String, Object> ranker(String name, NumberView view) {
        return Map.of("use", "ranker", "views", List.of(View.KIND.adHoc(name, view)));
    }

    private Result run(List<Query<Integer, Integer>> queries, Map<String, Object> system) {
        var dataset =
                new RankingDataset<Integer, Integer>("next", NumberView.NUMBERS, String::valueOf, unused -> queries);
        return run(Dataset.KIND.adHoc("next", dataset), system);
    }

    private Result run(Object dataset, Map<String, Object> system) {
        Value task = Value.of(Map.of(
                "task",
                "rank",
                "dataset",
                dataset,
                "systems",
                Map.of("it", system, "blind", ranker("constant", BLIND)),
                "splits",
                List.of(Map.of("use", split, "folds", 3)),
                "measures",
                List.of("queries", "first", "mrr", "shortlisted"),
                "baseline",
                "blind"));
        return Runner.run(
                ExperimentFile.read("next", task, root),
                new Workspace(MadeUpData.folders(root), true, Samples.WORKERS));
    }

    @Test
    void aRankerIsMeasuredAndTestedAndATieGainsNothingFromTheOrder() {
        Result result = run(queries(), ranker("near", NEAR));

        assertThat(result.value("it first")).isEqualTo(1);
        assertThat(result.value("blind first")).isEqualTo(0.25);
        assertThat(result.value("it gain")).isCloseTo(1 - (1 + 1 / 2.0 + 1 / 3.0 + 1 / 4.0) / 4, within(1e-9));
        assertThat(result.value("it p")).isLessThan(0.001);
        assertThat(result.predictions().rowCount()).isEqualTo(2 * 30 * 4);
    }

    @Test
    void aMissedAnswerFailsAndAQueryWithoutOneIsNotMeasured() {
        List<Query<Integer, Integer>> queries = queries();
        queries.add(query(40, List.of(42, 43), List.of("41")));
        queries.add(query(50, List.of(), List.of("51")));
        queries.add(query(60, List.of(62, 63), List.of()));

        Result result = run(queries, ranker("near", NEAR));

        assertThat(result.value("it queries")).isEqualTo(32);
        assertThat(result.value("it first")).isEqualTo(30 / 32.0);
        assertThat(result.value("it shortlisted")).isEqualTo(30 / 32.0);
        assertThat(result.notes()).anyMatch(note -> note.contains("count as missed: 2."));
    }

    @Test
    void aQueryOrCandidateThatIsThereTwiceIsRefused() {
        for (var twice : List.of(query(3, List.of(9), List.of()), query(40, List.of(41, 41), List.of()))) {
            List<Query<Integer, Integer>> queries = queries();
            queries.add(twice);

            assertThatThrownBy(() -> run(queries, ranker("near", NEAR)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("has the query q" + twice.shortlist().query() + " twice");
        }
    }

    @Test
    void aSplitThatPartsAQuerysCandidatesIsRefused() {
        split = "random";

        assertThatThrownBy(() -> run(queries(), ranker("near", NEAR))).hasMessageContaining("into several folds");
    }

    @Test
    void answersThatAreNoIdsOfCandidatesAreRefused() {
        assertThatThrownBy(() -> run(List.of(query(1, List.of(2), List.of("two"))), ranker("near", NEAR)))
                .hasMessageContaining("no candidate is a right answer");
    }

    /** The right answer is 1 from its query, and the others 2, 3 and 4: 90 between the classes, over 60 within them. */
    @Test
    void featuresAreRankedByTheirFisherScores() {
        NumberView gap = it -> Counts.of("gap", it.item() - it.query());
        var dataset =
                new RankingDataset<Integer, Integer>("next", NumberView.NUMBERS, String::valueOf, unused -> queries());
        var views = List.of(View.KIND.adHoc("constant", BLIND), View.KIND.adHoc("gap", gap));
        Value task = Value.of(Map.ofEntries(
                Map.entry("task", "rank-features"),
                Map.entry("dataset", Dataset.KIND.adHoc("next", dataset)),
                Map.entry("system", Map.of("use", "ranker", "views", views)),
                Map.entry("top", 1)));

        Result result = Runner.run(
                ExperimentFile.read("next", task, root),
                new Workspace(MadeUpData.folders(root), true, Samples.WORKERS));

        assertThat(result.value("gap fisher")).isCloseTo(90.0 / 60, within(1e-9));
        assertThat(result.value("constant rank")).isEqualTo(2);
        assertThat(result.value("gap projects-in-top")).isEqualTo(1);
        assertThat(result.value("constant projects-in-top")).isZero();
    }

    @Test
    void aViewThatThrowsIsNamedWithItsQuery() {
        NumberView failing = it -> Counts.of("x", 1.0 / (it.query() - 7));

        assertThatThrownBy(() -> run(queries(), ranker("failing", failing))).hasMessageContainingAll("failing", "q7");
    }

    @Test
    void viewsAndDatasetsOfAnotherKindAreRefused() {
        assertThatThrownBy(() -> run(queries(), Map.of("use", "fielded")))
                .hasMessageContaining("takes views of numbers");
        assertThatThrownBy(() -> run(queries(), Map.of("use", "hermes")))
                .hasMessageContaining("is a detector, but a ranker is needed");
        assertThatThrownBy(() -> run("sap", Map.of("use", "hermes"))).hasMessageContaining("rank needs queries");
    }
}
