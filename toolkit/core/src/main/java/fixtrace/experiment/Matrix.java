package fixtrace.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import fixtrace.learn.Classifier;
import fixtrace.learn.Counts;
import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.Example;
import fixtrace.learn.Export;
import fixtrace.learn.MeanImputation;
import fixtrace.learn.Model;
import fixtrace.learn.Recipe;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Split;
import fixtrace.learn.View;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.store.AtomicFile;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** A system's features for all rows of a dataset: to take to another tool, or to see what a model makes of them. */
public final class Matrix {
    private static final int FEWEST_ROWS_FOR_A_WORD = 5;

    private final Part<Dataset> dataset;
    private final Part<Classifier> system;
    private final Workspace workspace;

    public Matrix(Part<Dataset> dataset, Part<Classifier> system, Workspace workspace) {
        this.dataset = dataset;
        this.system = dataset.get().systems().read(Value.of(system));
        this.workspace = workspace;
    }

    private Rows rows(Dataset.Loaded data) {
        return Rows.of(data.examples(), Split.groupsBy(data.examples(), Example::twins), 1, data.evaluated(system))
                .with(data.columns(List.of(system)).get(0));
    }

    public static Matrix of(Part<Dataset> dataset, Recipe<?> system) {
        return new Matrix(dataset, system.part(), Workspace.standard());
    }

    /** Writes an {@code .arff} or {@code .libsvm} file, with the rows in the dataset's order. */
    public void write(Path file) {
        String format = MoreFiles.getFileExtension(file);
        if (!List.of("arff", "libsvm").contains(format)) {
            throw new InputException("Cannot write " + file + ". End its name in .arff or .libsvm.");
        }
        Rows rows = rows(dataset.get().load(workspace));
        AtomicFile.write(file, bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            if (format.equals("arff")) {
                Export.arff(rows, out);
            } else {
                Export.libsvm(rows, out);
            }
            out.flush();
        });
    }

    /**
     * The terms of a view that push the system's base learner furthest each way, when it is fitted on all rows. A term's
     * weight is the score of a row with that term alone, less the score of an empty row. The bundle holds only hashes,
     * so this needs the source data.
     */
    public Table heaviestWords(String view, int count) {
        Dataset.Loaded data = dataset.get().load(workspace);
        Rows rows = rows(data);
        Part<View<?>> part = system.get().views().stream()
                .filter(own -> own.name().equals(view))
                .findFirst()
                .orElseThrow(() -> Value.of(view).unknown("view", view, rows.views()));
        Set<String> terms = data.terms(part, system);
        Model model =
                rows.fit(new MeanImputation(view, system.get(Classifier.LEARNER).get()));
        ToDoubleFunction<Counts> score = counts -> model.score(Row.of(Map.of(view, Optional.of(counts.hashed()))));
        DocumentFrequencies frequencies = DocumentFrequencies.of(rows.vectors(view));
        double empty = score.applyAsDouble(new Counts());
        List<Map.Entry<String, Double>> ranked = terms.stream()
                .sorted()
                .filter(term -> frequencies.count(SparseVector.hash(term)) >= FEWEST_ROWS_FOR_A_WORD)
                .map(term -> Map.entry(term, score.applyAsDouble(Counts.of(term, 1)) - empty))
                .sorted(Map.Entry.comparingByValue())
                .toList();
        int shown = Math.min(count, ranked.size());
        List<Map.Entry<String, Double>> positive = Lists.reverse(ranked).subList(0, shown);
        return Table.create(
                "The heaviest words of " + view,
                StringColumn.create("for", positive.stream().map(Map.Entry::getKey)),
                DoubleColumn.create("weight for", positive.stream().mapToDouble(Map.Entry::getValue)),
                StringColumn.create("against", ranked.stream().limit(shown).map(Map.Entry::getKey)),
                DoubleColumn.create(
                        "weight against", ranked.stream().limit(shown).mapToDouble(Map.Entry::getValue)));
    }
}
