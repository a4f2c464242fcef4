package fixtrace.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import fixtrace.io.AtomicFile;
import fixtrace.io.Columns;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ensemble.MeanImputation;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SystemBuilder;
import fixtrace.learn.vector.DocumentFrequencies;
import fixtrace.learn.weka.Export;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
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
        return data.rows(system, data.evaluated(system), Example::twins);
    }

    public static Matrix of(Part<Dataset> dataset, SystemBuilder<?> system) {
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
        Part<View<?>> part =
                system.get().views().get(rows.views().indexOf(Value.of(view).oneOf("view", rows.views())));
        Set<String> terms = new TreeSet<>(data.terms(part, system));
        Model model =
                rows.fit(new MeanImputation(view, system.get(Classifier.LEARNER).get()));
        ToDoubleFunction<Counts> score = counts -> model.score(Row.of(Map.of(view, Optional.of(counts.hashed()))));
        DocumentFrequencies frequencies = DocumentFrequencies.of(rows.vectors(view));
        double empty = score.applyAsDouble(new Counts());
        terms.removeIf(term -> frequencies.count(SparseVector.hash(term)) < FEWEST_ROWS_FOR_A_WORD);
        Table all = new Columns<>("", terms)
                .text("for", term -> term)
                .number("weight for", term -> score.applyAsDouble(Counts.of(term, 1)) - empty)
                .table();
        Table against = all.sortOn("weight for", "for").first(count);
        Table heaviest = all.sortOn("-weight for", "-for").first(count).setName("The heaviest words of " + view);
        return heaviest.addColumns(
                against.column(0).setName("against"), against.column(1).setName("weight against"));
    }
}
