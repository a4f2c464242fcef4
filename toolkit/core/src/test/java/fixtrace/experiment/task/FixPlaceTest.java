package fixtrace.experiment.task;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.eval.Outcome;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.hermes.Detector;
import fixtrace.learn.Example;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FixPlaceTest {
    private static Outcome commit(boolean isFix, double score, int lines) {
        return new Outcome(isFix, false, score, lines, 0);
    }

    /** Of 100 commits with 1,000 lines, three are ahead of the second fix, and three more tie with it. */
    @Test
    void theMeasuresOfAHistory() {
        List<Outcome> history = new ArrayList<>(List.of(commit(true, 9, 10), commit(true, 5, 10)));
        history.addAll(Collections.nCopies(2, commit(false, 7, 10)));
        history.addAll(Collections.nCopies(3, commit(false, 5, 10)));
        history.addAll(Collections.nCopies(93, commit(false, 1, 10)));
        List<Observation<Prediction>> scored = new ArrayList<>();
        for (Outcome commit : history) {
            Example example = new Example(
                    "a", List.of("c" + scored.size()), "a", commit.label(), Samples.START, commit.size(), 0, Set.of());
            scored.add(new Observation<>(example, new Prediction(commit.score(), false, 0, List.of(), false)));
        }
        var rows = Placed.of(new Trial<>(Place.of("", ""), scored), List.of(), Detector.KIND)
                .observations()
                .subList(0, 3);
        Map<String, double[]> values = new HashMap<>();
        Histories.METRICS.forEach(
                metric -> values.put(metric.name(), metric.scores().apply(rows)));

        double none = Double.NaN;
        assertThat(values.get("positives")).containsExactly(1, 1, 0);
        assertThat(values.get("in-top-1")).containsExactly(1, 0, none);
        assertThat(values.get("in-top-5")).as("two places are left for four").containsExactly(1, 0.5, none);
        assertThat(values.get("auc")).as("the other fix is no rival").containsExactly(1, 1 - 3.5 / 98, none);
        assertThat(values.get("found-at-5")).containsExactly(1, 0.5, none);
        assertThat(values.get("found-at-20")).containsExactly(1, 1, none);
    }

    /** The long commit that is ahead uses up the lines, but is only one of the commits. */
    @Test
    void byLinesALongCommitTakesMoreEffort() {
        List<Outcome> history = new ArrayList<>(List.of(commit(false, 9, 500), commit(true, 5, 1)));
        history.addAll(Collections.nCopies(98, commit(false, 1, 1)));
        FixPlace place = FixPlace.of(history.get(1), history).orElseThrow();

        assertThat(place.foundWithin(0.05, FixPlace.COMMITS)).isOne();
        assertThat(place.foundWithin(0.20, FixPlace.LINES)).isZero();
    }
}
