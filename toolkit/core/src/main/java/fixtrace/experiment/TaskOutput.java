package fixtrace.experiment;

import fixtrace.eval.Bootstrap;
import fixtrace.eval.Significance.PValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tech.tablesaw.api.Table;

/**
 * What a task found.
 *
 * @param predictions one row per prediction; a table without columns if the task makes none
 * @param notes what a reader must know of the data
 * @param systems each system's name and all its settings
 * @param classified the predictions as values, if the task classifies
 */
public record TaskOutput(
        List<Score> scores,
        Table predictions,
        List<String> notes,
        Map<String, Object> systems,
        PairedTest test,
        List<Trial<Prediction>> classified,
        Supplier<List<Mistake>> mistakes) {
    /** Tests, on demand, whether two of a task's scores differ. */
    @FunctionalInterface
    public interface PairedTest {
        PairedTest NONE = (a, b) -> Optional.empty();

        /** The 95% interval of the first score's lead over the second, and its test. */
        record Lead(Bootstrap.Interval interval, PValue test) {}

        /** Empty unless both are the same measure of two systems on the same rows. */
        Optional<Lead> of(Score a, Score b);
    }

    /** Of a task that does not classify. */
    public TaskOutput(
            List<Score> scores, Table predictions, List<String> notes, Map<String, Object> systems, PairedTest test) {
        this(scores, predictions, notes, systems, test, List.of(), List::of);
    }

    /** Of a task that only counts. */
    public static TaskOutput of(List<Score> scores, List<String> notes) {
        return new TaskOutput(scores, Table.create(), notes, Map.of(), PairedTest.NONE);
    }
}
