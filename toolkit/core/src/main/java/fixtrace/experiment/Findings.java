package fixtrace.experiment;

import java.util.List;
import java.util.Map;
import tech.tablesaw.api.Table;

/**
 * What a task found.
 *
 * @param predictions one row per prediction; a table without columns if the task makes none
 * @param notes what a reader must know of the data
 * @param systems each system's name and all its settings
 */
public record Findings(
        List<Score> scores, Table predictions, List<String> notes, Map<String, Object> systems, PairedTest test) {
    /** Of a task whose scores cannot be tested against each other. */
    public Findings(List<Score> scores, Table predictions, List<String> notes, Map<String, Object> systems) {
        this(scores, predictions, notes, systems, PairedTest.NONE);
    }

    public static Findings of(List<Score> scores, List<String> notes) {
        return new Findings(scores, Table.create(), notes, Map.of());
    }
}
