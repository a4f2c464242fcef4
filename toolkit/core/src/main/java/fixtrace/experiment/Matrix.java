package fixtrace.experiment;

import com.google.common.io.MoreFiles;
import fixtrace.io.AtomicFile;
import fixtrace.io.Columns;
import fixtrace.io.Csv;
import fixtrace.learn.Counts;
import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.Example;
import fixtrace.learn.FeatureIndex;
import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.Fold;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Split;
import fixtrace.learn.Splits;
import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.MeanImputation;
import fixtrace.learn.system.SystemBuilder;
import fixtrace.learn.system.WekaData;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.store.OutputFile;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

/** A system's features for all rows of a dataset: to take to another tool, or to see what a model makes of them. */
public record Matrix(Part<Dataset> dataset, Part<Classifier> system, Workspace workspace) {
    private static final int FEWEST_ROWS_FOR_A_WORD = 5;

    public Matrix {
        system = dataset.get().systems().read(Value.of(system));
        dataset.get().check(system);
    }

    public static Matrix of(Part<Dataset> dataset, SystemBuilder<?> system) {
        return new Matrix(dataset, system.part(), Workspace.standard());
    }

    /** Writes an {@code .arff} or {@code .libsvm} file with its two tables, in the folds of the default split. */
    public void write(Path file) {
        write(file, Splits.named("twins"));
    }

    /** Writes the features, and beside them the tables {@code .rows.csv} and {@code .terms.csv}, which say what each row and feature is. */
    public void write(Path file, Part<Split> split) {
        String format = MoreFiles.getFileExtension(file);
        if (!List.of("arff", "libsvm").contains(format)) {
            throw new InputException("Cannot write " + file + ". End its name in .arff or .libsvm.");
        }
        Path rowsFile = file.resolveSibling(file.getFileName() + ".rows.csv");
        Path termsFile = file.resolveSibling(file.getFileName() + ".terms.csv");
        List.of(file, rowsFile, termsFile).forEach(OutputFile::check);
        Dataset.Loaded data = dataset.get().load(workspace);
        Rows rows = rows(data);
        Table described = describe(rows, split);
        Consumer<String> log = workspace.workers().progress()::warn;
        IOConsumer<Writer> features = format.equals("arff")
                ? out -> WekaData.writeArff(rows, out)
                : out -> FeatureIndex.writeLibsvm(rows, out);
        OutputFile.write(file, to -> AtomicFile.writeText(to, features), log);
        OutputFile.write(rowsFile, to -> Csv.write(described, to), log);
        OutputFile.write(termsFile, to -> Csv.write(terms(rows, data, log), to), log);
    }

    private Rows rows(Dataset.Loaded data) {
        return data.rows(system, data.evaluated(system), Example::twins);
    }

    /** A row's fold is the one that tests it, under the seed 1. An untested row has 0 if the first fold trains on it, and otherwise comes after the last. */
    private Table describe(Rows rows, Part<Split> split) {
        List<Example> examples =
                IntStream.range(0, rows.size()).mapToObj(rows::example).toList();
        int[] foldOf = new int[rows.size()];
        List<Fold> folds = split.get().folds(examples, 1);
        Arrays.fill(foldOf, folds.size() + 1);
        Arrays.stream(folds.get(0).train()).forEach(row -> foldOf[row] = 0);
        for (int i = 0; i < folds.size(); i++) {
            for (int row : folds.get(i).test()) {
                foldOf[row] = i + 1;
            }
        }
        List<Trial.Observation<Boolean>> placed = new ArrayList<>();
        for (Example row : examples) {
            placed.add(new Trial.Observation<>(row, 1, foldOf[placed.size()], row.twins(), row.label()));
        }
        return Trial.ids(new Columns<>("rows", placed), placed, system.kind())
                .flag("label", Trial.Observation::result)
                .integer("fold", Trial.Observation::fold)
                .integer("twins", Trial.Observation::group)
                .text("group", row -> row.example().project())
                .table();
    }

    /** A term has its text where the data that it comes from is at hand, and otherwise its hash alone. */
    private Table terms(Rows rows, Dataset.Loaded data, Consumer<String> log) {
        Map<ViewTerm, String> texts = new HashMap<>();
        for (Part<View<?>> view : system.get().views()) {
            try {
                for (String term : data.terms(view, system)) {
                    texts.put(new ViewTerm(view.name(), SparseVector.hash(term)), term);
                }
            } catch (InputException absent) {
                log.accept("The terms of " + view.name() + " are given by their hashes alone. " + absent.getMessage());
            }
        }
        List<ViewTerm> terms = new FeatureIndex(rows).terms();
        return new Columns<>("terms", IntStream.range(0, terms.size()).boxed().toList())
                .integer("feature", i -> i + 1)
                .text("view", i -> terms.get(i).view())
                .text("hash", i -> HexFormat.of().toHexDigits(terms.get(i).term()))
                .text("term", i -> texts.getOrDefault(terms.get(i), ""))
                .table();
    }

    /**
     * The terms of a view that push the system's base learner furthest each way, when it is fitted on all rows. A term's
     * weight is the score of a row with that term alone, less the score of an empty row. The bundle holds only hashes,
     * so this needs the source data.
     */
    public Table heaviestWords(String view, int count) {
        Dataset.Loaded data = dataset.get().load(workspace);
        Rows rows = rows(data);
        int position = rows.views().indexOf(Value.of(view).oneOf("view", rows.views()));
        Set<String> terms = new TreeSet<>(data.terms(system.get().views().get(position), system));
        Model model =
                rows.fit(new MeanImputation(view, system.get(Classifier.LEARNER).get()));
        ToDoubleFunction<Counts> score = counts -> model.score(Row.of(Map.of(view, Optional.of(counts.hashed()))));
        DocumentFrequencies frequencies = new DocumentFrequencies(rows.vectors(view));
        double empty = score.applyAsDouble(new Counts());
        terms.removeIf(term -> frequencies.count(SparseVector.hash(term)) < FEWEST_ROWS_FOR_A_WORD);
        Table all = new Columns<>("", terms)
                .text("for", term -> term)
                .number("weight for", term -> score.applyAsDouble(Counts.of(term, 1)) - empty)
                .table();
        DoubleColumn weights = all.doubleColumn("weight for");
        Table heaviest =
                all.where(weights.isPositive()).sortOn("-weight for", "-for").first(count);
        Table against =
                all.where(weights.isNegative()).sortOn("weight for", "for").first(count);
        for (Table side : List.of(heaviest, against)) {
            while (side.rowCount() < Math.max(heaviest.rowCount(), against.rowCount())) {
                side.appendRow();
            }
        }
        heaviest.addColumns(
                against.column(0).setName("against"), against.column(1).setName("weight against"));
        return heaviest.setName(
                "The heaviest words of " + view + ", of those in " + FEWEST_ROWS_FOR_A_WORD + " rows or more");
    }
}
