package fixtrace.experiment.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.Samples;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.data.later.FollowUps;
import fixtrace.learn.Example;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FollowUpRanksTest {
    private static Observation<Prediction> row(String fix, boolean label, double score, String... tags) {
        Example example = new Example("a", List.of(fix, "later"), "a", label, Samples.START, 1, 0, Set.of(tags));
        return new Observation<>(example, new Prediction(score, false, 0, List.of(), false));
    }

    @Test
    void candidatesOfSeveralFoldsAreNotRankedTogether() {
        Observation<Prediction> rival = row("fix", false, 2);
        List<Observation<Prediction>> rows =
                List.of(row("fix", true, 1), new Observation<>(rival.example(), 0, 1, 0, rival.result()));
        Metric<Prediction> first = new FollowUpRanks(List.of(new Trial<>(Place.of("", ""), rows)))
                .metrics()
                .get(1);

        assertThatThrownBy(() -> first.scores().apply(rows)).hasMessageContaining("several folds");
    }

    @Test
    void theSoonerWinsATieAndWhatIsNotRankedIsMissed() {
        List<Observation<Prediction>> rows = List.of(
                row("tied", false, 1),
                row("tied", true, 1),
                row("best", true, 2),
                row("best", false, 1),
                row("refused", true, 0),
                row("lacking", true, 9, FollowUps.UNLISTED));
        List<Metric<Prediction>> metrics = new FollowUpRanks(List.of(new Trial<>(Place.of("", ""), rows))).metrics();
        double none = Double.NaN;
        assertThat(metrics.get(1).scores().apply(rows)).containsExactly(none, 0, 1, none, 0, 0);
        assertThat(metrics.get(2).scores().apply(rows)).containsExactly(none, 1, 1, none, 0, 0);
    }
}
