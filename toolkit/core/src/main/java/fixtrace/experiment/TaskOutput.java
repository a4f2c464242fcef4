package fixtrace.experiment;

import fixtrace.experiment.query.PairedTest;
import java.util.List;
import java.util.Map;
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
        List<Trial<Prediction>> classified) {
    /** Of a task that only counts. */
    public static TaskOutput of(List<Score> scores, List<String> notes) {
        return new TaskOutput(scores, Table.create(), notes, Map.of(), PairedTest.NONE, List.of());
    }
}
