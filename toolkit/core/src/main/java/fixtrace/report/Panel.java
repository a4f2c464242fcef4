package fixtrace.report;

import static java.util.Objects.requireNonNull;

import fixtrace.experiment.Display;
import fixtrace.experiment.Score;
import fixtrace.experiment.Wording;
import java.awt.Color;
import java.util.List;
import java.util.Map;

/**
 * The scores of one chart.
 *
 * @param series the scores that belong together, under the words that tell them from the others
 * @param axis the title of the axis that they run along
 */
record Panel(
        String title,
        Display display,
        Map<String, List<Score>> series,
        Map<String, Color> colours,
        String axis,
        boolean small) {
    List<Score> scores() {
        return series.values().stream().flatMap(List::stream).toList();
    }

    Color colour(String name) {
        return requireNonNull(colours.get(name));
    }

    /** The title of the axis of values. */
    String measure() {
        List<String> measures = scores().stream().map(Score::measure).distinct().toList();
        boolean intervals = scores().stream().anyMatch(score -> score.interval().exists());
        return (measures.size() == 1 ? Wording.title(measures.get(0)) : "Score")
                + (intervals ? ", with 95% intervals" : "");
    }

    boolean holdsShares() {
        return scores().stream().noneMatch(score -> score.value() < 0 || score.value() > 1);
    }
}
