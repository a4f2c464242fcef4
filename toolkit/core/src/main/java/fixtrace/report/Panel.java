package fixtrace.report;

import com.google.common.collect.ListMultimap;
import fixtrace.experiment.Display;
import fixtrace.experiment.Score;
import fixtrace.experiment.Wording;
import java.awt.Color;
import java.util.List;
import java.util.function.Function;

/**
 * The scores of one chart.
 *
 * @param series the scores that belong together, under the words that tell them from the others
 * @param colour that of each series
 */
record Panel(
        String title,
        Display display,
        ListMultimap<String, Score> series,
        Function<String, Color> colour,
        boolean small) {
    /** The title of the axis of values. */
    String measure() {
        List<String> measures =
                series.values().stream().map(Score::measure).distinct().toList();
        boolean intervals =
                series.values().stream().anyMatch(score -> score.interval().exists());
        return (measures.size() == 1 ? Wording.title(measures.get(0)) : "Score")
                + (intervals ? ", with 95% intervals" : "");
    }

    boolean holdsShares() {
        return series.values().stream().noneMatch(score -> score.value() < 0 || score.value() > 1);
    }
}
