package fixtrace.bert;

import fixtrace.experiment.data.CommitTable;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.RowView;
import fixtrace.model.InputException;
import fixtrace.source.file.CsvFile;
import it.unimi.dsi.fastutil.objects.Object2FloatOpenHashMap;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Vectors that another tool made: a CSV file of repo, commit, and a column for each dimension. */
record VectorFile(Path file, CommitTable<Map<String, Float>> table) implements RowView {
    VectorFile(Path file) {
        this(file, new CommitTable<>(file, VectorFile::read));
    }

    private static Map<String, Float> read(CsvFile.Line line) {
        Map<String, Float> values = new Object2FloatOpenHashMap<>(line.header().size());
        for (int i = 0; i < line.header().size(); i++) {
            String column = line.header().get(i);
            if (!List.of("repo", "repository", "commit", "label", "").contains(column)) {
                values.put(column, (float) line.place().child(line.cell(i)).number());
            }
        }
        return values;
    }

    @Override
    public Counts of(Example row) {
        Counts counts = new Counts();
        table.of(row)
                .orElseThrow(() -> new InputException(file + " has no vector for " + row.repo() + " "
                        + row.ids().get(0) + ". Give every commit of the dataset a row."))
                .forEach(counts::add);
        return counts;
    }
}
