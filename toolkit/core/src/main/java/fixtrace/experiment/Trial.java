package fixtrace.experiment;

import fixtrace.io.Columns;
import fixtrace.learn.Example;
import fixtrace.plugin.Kind;
import fixtrace.rank.Rankers;
import java.util.List;

/**
 * All that one system made of the rows that it was tested on.
 *
 * @param <R> what it made of one row, such as a {@link Prediction} or a ranking
 */
public record Trial<R>(Place place, List<Observation<R>> observations) {
    /** One row. Rows of one group are not independent: they are twins, or the split keeps them together. */
    public record Observation<R>(Example example, int seed, int fold, int group, R result) {
        /** Of a task without folds, where only twins depend on each other. */
        public Observation(Example example, R result) {
            this(example, 0, 0, example.twins(), result);
        }

        public String id(int position) {
            return example.ids().get(position);
        }
    }

    /** Adds the columns that say which rows of a kind of system are meant. */
    public static <R> Columns<Observation<R>> ids(
            Columns<Observation<R>> columns, List<Observation<R>> rows, Kind<?> systems) {
        if (systems.equals(Rankers.KIND)) {
            return columns.text("repo", row -> row.example().repo())
                    .text("query", row -> row.id(0))
                    .text("candidate", row -> row.id(1));
        }
        return ids(columns, rows);
    }

    /** Adds the columns that say which commits or pairs are meant. */
    public static <R> Columns<Observation<R>> ids(Columns<Observation<R>> columns, List<Observation<R>> rows) {
        if (rows.isEmpty() || rows.get(0).example().ids().size() == 1) {
            return columns.text("repo", row -> row.example().repo()).text("commit", row -> row.id(0));
        }
        return columns.text("project", row -> row.example().repo())
                .text("fix", row -> row.id(0))
                .text("child", row -> row.id(1));
    }
}
