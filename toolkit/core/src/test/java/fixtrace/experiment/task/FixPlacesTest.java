package fixtrace.experiment.task;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import fixtrace.Samples;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.learn.Example;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FixPlacesTest {
    private static Observation<Prediction> row(String repo, boolean label, double score, int size) {
        Example example = new Example(repo, List.of("c"), repo, label, Samples.START, size, 0, Set.of());
        return new Observation<>(example, new Prediction(score, false, 0, List.of(), false));
    }

    @Test
    void aFixIsPlacedAmongItsOwnRepositorysOtherCommitsAndTiesCountHalf() {
        List<Observation<Prediction>> rows = List.of(
                row("a", true, 5, 1),
                row("a", true, 9, 1),
                row("a", false, 5, 2),
                row("a", false, 1, 98),
                row("b", false, 99, 1),
                row("c", true, 0, 1));
        Map<String, Metric<Prediction>> metrics =
                Maps.uniqueIndex(new FixPlaces(List.of(new Trial<>(Place.of("", ""), rows))).metrics(), Metric::name);
        double none = Double.NaN;
        assertThat(metrics.get("place-auc").scores().apply(rows)).containsExactly(0.75, 1, none, none, none, none);
        assertThat(metrics.get("top-5").scores().apply(rows)).startsWith(0, 1);
        assertThat(metrics.get("top-5-by-lines").scores().apply(rows)).startsWith(1, 1);
    }
}
