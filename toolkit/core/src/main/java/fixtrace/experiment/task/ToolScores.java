package fixtrace.experiment.task;

import com.google.common.collect.Iterables;
import fixtrace.experiment.data.CommitTable;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.RowView;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.model.InputException;
import fixtrace.source.file.CsvFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Another tool's predictions. They reach the model through a view that looks each row up. */
final class ToolScores implements Prefitted, RowView {
    static final String VIEW = "scores";
    private static final int NAMED = 3;

    private final Path file;
    private final double threshold;
    private final CommitTable<Said> table;

    private record Said(double score, boolean predicted) {}

    ToolScores(Path file, double threshold) {
        this.file = file;
        this.threshold = threshold;
        this.table = new CommitTable<>(file, this::read, "score");
    }

    private Said read(CsvFile.Line line) {
        double score = line.number("score");
        return new Said(score, line.header().contains("predicted") ? line.flag("predicted") : score > threshold);
    }

    /** A vector holds floats, so what a float loses of the score is a term of its own. */
    @Override
    public @Nullable Counts of(Example row) {
        return table.of(row)
                .map(said -> Counts.of("score", said.score())
                        .add("rest", said.score() - (float) said.score())
                        .add("predicted", said.predicted() ? 1 : 0))
                .orElse(null);
    }

    @Override
    public void checkTested(List<Example> rows) {
        List<String> lacking = rows.stream()
                .filter(row -> table.of(row).isEmpty())
                .map(row -> row.repo() + " " + row.ids().get(0))
                .toList();
        if (!lacking.isEmpty()) {
            throw new InputException(file + " has no score for " + lacking.size() + " of the " + rows.size()
                    + " tested rows, such as " + String.join(", ", Iterables.limit(lacking, NAMED))
                    + ". Give each a row, with a low score if the tool passed it over.");
        }
    }

    @Override
    public Model fit(Rows rows) {
        return new Model() {
            @Override
            public double score(Row row) {
                return (double) term(row, "score") + term(row, "rest");
            }

            @Override
            public double threshold() {
                return threshold;
            }

            @Override
            public boolean predict(Row row) {
                return term(row, "predicted") > 0;
            }
        };
    }

    private static float term(Row row, String name) {
        return row.vector(VIEW).get(SparseVector.hash(name));
    }
}
