package fixtrace.experiment.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.Samples;
import fixtrace.eval.Measure;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.learn.Example;
import fixtrace.supbc.Finder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlacedTest {
    private static final double NONE = Double.NaN;

    private static Example pair(String fix, boolean label) {
        return new Example("a", List.of(fix, "candidate"), "a", label, Samples.START, 1, 0, Set.of());
    }

    private static Observation<Prediction> row(String fix, boolean label, double score) {
        return new Observation<>(pair(fix, label), new Prediction(score, score > 0, 0, List.of(), false));
    }

    private static Observation<Prediction> commit(String repo, boolean label, double score, int size) {
        Example example = new Example(repo, List.of("c"), repo, label, Samples.START, size, 0, Set.of());
        return new Observation<>(example, new Prediction(score, false, 0, List.of(), false));
    }

    private static double[] values(String measure, List<Observation<Prediction>> rows, Example... missed) {
        Trial<Placed> trial = Placed.of(new Trial<>(Place.of("", ""), rows), List.of(missed), Finder.KIND);
        return Maps.uniqueIndex(Placed.metrics(), Metric::name)
                .get(measure)
                .scores()
                .apply(trial.observations());
    }

    @Test
    void candidatesOfSeveralFoldsAreNotRankedTogether() {
        Observation<Prediction> rival = row("fix", false, 2);
        List<Observation<Prediction>> rows =
                List.of(row("fix", true, 1), new Observation<>(rival.example(), 0, 1, 0, rival.result()));

        assertThatThrownBy(() -> values("first", rows)).hasMessageContaining("several folds");
        assertThat(values("f1", rows)).containsExactly(1, 2);
    }

    @Test
    void theSoonerWinsATieAndWhatIsNotRankedIsMissed() {
        List<Observation<Prediction>> rows = List.of(
                row("tied", false, 1),
                row("tied", true, 1),
                row("best", true, 2),
                row("best", false, 1),
                row("refused", true, 0),
                row("lacking", false, 9));
        Example missed = pair("lacking", true);

        assertThat(values("first", rows, missed)).containsExactly(NONE, 0, 1, NONE, 0, NONE, 0);
        assertThat(values("top-five", rows, missed)).containsExactly(NONE, 1, 1, NONE, 0, NONE, 0);
        assertThat(values("mrr", rows, missed)).containsExactly(NONE, 0.5, 1, NONE, 0, NONE, 0);
    }

    @Test
    void aMissedFollowUpIsAWrongNoThatRanksLast() {
        List<Observation<Prediction>> rows = List.of(row("fix", true, 1), row("fix", false, -5));
        Trial<Placed> trial = Placed.of(new Trial<>(Place.of("", ""), rows), List.of(pair("fix", true)), Finder.KIND);
        GroupedRows<Placed> measured = GroupedRows.of(trial.observations(), false, GroupedRows.Scope.POOLED);
        Map<String, Metric<Placed>> metrics = Maps.uniqueIndex(Placed.metrics(), Metric::name);

        assertThat(measured.sample(metrics.get("recall")).of(Measure.RECALL)).isEqualTo(0.5);
        assertThat(measured.sample(metrics.get("auc")).of(Measure.AUC)).isEqualTo(0.5);
    }

    @Test
    void aFixCountsOnceAndOnlyWhereItWasTested() {
        List<Observation<Prediction>> rows = List.of(row("fix", true, 1), row("fix", true, 2));

        assertThat(values("fixes", rows, pair("fix", true), pair("untested", true)))
                .containsExactly(1, NONE, NONE);
    }

    @Test
    void aFixIsPlacedAmongItsOwnRepositorysOtherCommitsAndTiesCountHalf() {
        List<Observation<Prediction>> rows = List.of(
                commit("a", true, 5, 1),
                commit("a", true, 9, 1),
                commit("a", false, 5, 2),
                commit("a", false, 1, 98),
                commit("b", false, 99, 1),
                commit("c", true, 0, 1));

        assertThat(values("place-auc", rows)).containsExactly(0.75, 1, NONE, NONE, NONE, NONE);
        assertThat(values("top-5", rows)).startsWith(0, 1);
        assertThat(values("top-5-by-lines", rows)).startsWith(1, 1);
    }

    @Test
    void oneFalsePositiveInTwoHundredIsWithinHalfAPercent() {
        List<Observation<Prediction>> rows =
                Lists.newArrayList(commit("a", true, 198.5, 1), commit("a", true, 197.5, 1));
        IntStream.range(0, 200).forEach(score -> rows.add(commit("a", false, score, 1)));

        assertThat(values("top-0.5", rows)).startsWith(1, 0);
        assertThat(values("top-1", rows)).startsWith(1, 1);
    }
}
