package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Display;
import fixtrace.experiment.Display.Form;
import fixtrace.experiment.Place;
import fixtrace.experiment.Result;
import fixtrace.experiment.Score;
import fixtrace.experiment.Wording;
import fixtrace.io.Text;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.knowm.xchart.XYChart;

/** Draws the figures that an experiment asks for. */
public final class Figures {
    private Figures() {}

    /** If it asks for none, there is one of its first measure. */
    public static List<Figure> of(Result result) {
        List<Figure> asked = asked(result);
        return asked.isEmpty() && !result.scores().isEmpty() ? List.of(draw(standard(result), result)) : asked;
    }

    static List<Figure> asked(Result result) {
        return result.plan().displays().stream()
                .filter(display -> display.form() != Form.TABLE)
                .map(display -> draw(display, result))
                .toList();
    }

    /** Bars of the measure that has intervals, or else of the first that is a merit, or else of any. */
    private static Display standard(Result result) {
        Comparator<Score> byMerit = Comparator.comparing(score -> Wording.isMerit(score.measure()));
        Score headline = Collections.max(
                result.scores(), byMerit.thenComparing(score -> score.interval().exists()));
        String where = headline.measure() + (headline.place().project().equals(Place.ALL) ? " all" : "");
        return Display.of(Form.BARS, where, headline.system().isEmpty() ? "project" : "system");
    }

    private static Figure draw(Display display, Result result) {
        if (display.form() == Form.LINES || display.form() == Form.BARS) {
            return draw(display, result.scores());
        }
        Inspection inspection = Inspection.of(result, display.where().toString());
        XYChart chart = display.form() == Form.CALIBRATION ? inspection.calibration() : inspection.precisionRecall();
        chart.setTitle(display.title());
        return Figure.of(chart);
    }

    private static Figure draw(Display display, List<Score> all) {
        String title = display.title(all);
        ListMultimap<String, Score> panels = Multimaps.index(display.scores(all), score -> switch (display.panels()) {
            case "" -> title;
            case "project" -> score.place().project();
            default -> Wording.title(display.panels()) + ": " + score.get(display.panels());
        });
        List<XYChart> charts = new ArrayList<>();
        boolean several = panels.keySet().size() > 1;
        Multimaps.asMap(panels).forEach((name, scores) -> {
            ListMultimap<String, Score> series = series(scores, display.across());
            Panel panel = new Panel(name + sizes(scores, all), display, series, colours(series, display, all), several);
            charts.add(display.form() == Form.LINES ? panel.lines() : panel.bars());
        });
        return new Figure(title, charts);
    }

    /** Where each series is another system, it has that system's colour. */
    private static Function<String, Color> colours(
            ListMultimap<String, Score> series, Display display, List<Score> all) {
        Function<String, String> system = name -> series.get(name).get(0).system();
        List<String> systems = series.keySet().stream().map(system).toList();
        if (display.across().equals("system") || Set.copyOf(systems).size() < systems.size()) {
            return ChartStyle.colours(series.keySet());
        }
        Function<String, Color> inEveryChart = ChartStyle.colours(Lists.transform(all, Score::system));
        boolean clash = systems.stream().map(inEveryChart).distinct().count() < systems.size();
        return system.andThen(clash ? ChartStyle.colours(systems) : inEveryChart);
    }

    /** Groups scores by their systems if that tells them apart, and else by all that does, other than the x axis. */
    private static ListMultimap<String, Score> series(List<Score> scores, String across) {
        Set<List<String>> words = Score.distinct(scores, score -> score.wordsApartFrom(across));
        boolean acrossSystems = across.equals("system");
        int systems = Score.distinct(scores, Score::system).size();
        if (systems > 1 && systems == words.size() && !acrossSystems) {
            return Multimaps.index(scores, Score::system);
        }
        Set<String> shared = new HashSet<>(words.iterator().next());
        words.forEach(shared::retainAll);
        return Multimaps.index(scores, score -> {
            String name = score.wordsApartFrom(across).stream()
                    .filter(word -> !shared.contains(word))
                    .map(word -> word.equals(score.measure()) ? Wording.of(word) : word.replace("=", " "))
                    .collect(joining(" "));
            String only = score.system().isEmpty() || acrossSystems ? Wording.of(score.measure()) : score.system();
            return name.isEmpty() ? only : name;
        });
    }

    /** How many rows are behind the scores, ours against the paper's, so that a figure says so on its own. */
    private static String sizes(List<Score> shown, List<Score> all) {
        List<Score> sizes = all.stream()
                .filter(size -> shown.stream().anyMatch(score -> counts(size, score.place())))
                .toList();
        String ours = span(sizes.stream().mapToDouble(Score::value));
        List<Score> printed =
                sizes.stream().filter(size -> !size.paper().isEmpty()).toList();
        // The paper's sizes are given only if they are those of all that is shown.
        boolean ofAll = span(printed.stream().mapToDouble(Score::value)).equals(ours);
        String theirs = ofAll ? span(printed.stream().mapToDouble(size -> Double.parseDouble(size.paper()))) : "";
        return ours.isEmpty() ? "" : " (n = " + ours + (theirs.isEmpty() ? "" : "; in the paper " + theirs) + ")";
    }

    /** Whether a score is the number of rows behind the scores of a place. */
    private static boolean counts(Score size, Place place) {
        Place own = size.place();
        return size.measure().equals("n")
                && !own.project().equals(Place.MEAN)
                && own.dataset().equals(place.dataset())
                && own.project().equals(place.project())
                && own.system().equals(place.system())
                && place.qualifiers().containsAll(own.qualifiers());
    }

    private static String span(DoubleStream values) {
        var range = values.summaryStatistics();
        String from = range.getMin() < range.getMax() ? Text.format("%,.0f to ", range.getMin()) : "";
        return range.getCount() == 0 ? "" : from + Text.format("%,.0f", range.getMax());
    }
}
