package fixtrace.report;

import com.google.common.collect.Lists;
import fixtrace.experiment.Cell;
import fixtrace.experiment.Display;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Result;
import fixtrace.experiment.Sheet;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Wording;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a typeset table must say of itself to be read apart from its experiment. */
final class Captions {
    private Captions() {}

    /** An experiment without a title of its own is named after its file, which is no caption. */
    static String title(Result result, Sheet sheet) {
        String own = sheet.title();
        String experiment = result.plan().title();
        boolean untitled = experiment.equals(result.plan().name());
        if (own.equals(experiment)) {
            return untitled ? "Scores" : own;
        }
        return untitled ? own : Wording.sentence(experiment) + " " + own;
    }

    /** The whole caption. {@code tested} is what {@link #tested} says, or nothing. */
    static String of(Sheet sheet, String title, String tested) {
        List<String> columns = Lists.transform(sheet.columns(), Sheet.Column::name);
        List<Cell.Type> types = Lists.transform(sheet.columns(), Sheet.Column::type);
        List<String> sentences = Lists.newArrayList(Wording.sentence(title), sheet.subject(), tested, sheet.method());
        if (columns.contains("p") || columns.contains("p-holm")) {
            sentences.add("The test is a paired permutation test.");
        }
        if (types.contains(Cell.Type.INTERVAL)) {
            sentences.add("Brackets hold 95% bootstrap intervals.");
        }
        if (types.contains(Cell.Type.PRINTED)) {
            sentences.add("A column marked paper is as the paper printed it.");
        }
        if (sheet.rows().stream().flatMap(List::stream).anyMatch(Cell::best)) {
            sentences.add("The best system's value is bold.");
        }
        sentences.removeIf(String::isEmpty);
        return String.join(" ", sentences);
    }

    /** The rows, if the experiment is one task and all its systems and splits have the same. A table of slices or projects alone has others. */
    static String tested(Result result, Display table) {
        List<Place> wholes = Lists.transform(result.classified(), Trial::place);
        if (table.scores(result.scores()).stream().noneMatch(score -> wholes.contains(score.place()))) {
            return "";
        }
        Set<String> each = new HashSet<>(Lists.transform(result.classified(), Captions::tested));
        return result.plan().tasks().size() == 1 && each.size() == 1
                ? each.iterator().next()
                : "";
    }

    private static String tested(Trial<Prediction> trial) {
        Set<Example> rows = new HashSet<>(Lists.transform(trial.observations(), Observation::example));
        boolean ofCommits = rows.iterator().next().ids().size() == 1;
        List<Example> positives = rows.stream().filter(Example::label).toList();
        long distinct = positives.stream().map(Example::twins).distinct().count();
        return Text.format(
                        "Tested on %,d %s, %,d of them positive",
                        rows.size(), ofCommits ? "commits" : "pairs", positives.size())
                + (!ofCommits || distinct == positives.size() ? "" : Text.format(" (%,d distinct)", distinct))
                + ".";
    }
}
