package fixtrace.learn;

import fixtrace.model.InputException;
import fixtrace.work.Memo;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Training rows: all that a learner can see. The rows of one fold remember what was fitted on them, so systems that
 * contain the same learner on the same view fit it once.
 */
public final class Rows {
    /** As in libsvm's Platt scaling, which HERMES's authors used. */
    private static final int INNER_FOLDS = 5;

    private final Origin origin;
    private final int[] positions;
    private final List<ViewColumn> columns;
    private final Memo memo;

    /** What all rows that are derived from each other have in common. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Origin(List<Example> examples, int[] groups, long seed, SolverLog solverLog) {}

    private Rows(Origin origin, int[] positions, List<ViewColumn> columns, Memo memo) {
        this.origin = origin;
        this.positions = positions;
        this.columns = columns;
        this.memo = memo;
    }

    /**
     * The rows at some positions of a dataset, as yet without views.
     *
     * @param groups for each row of the dataset, the group that inner folds must keep whole
     */
    public static Rows of(List<Example> examples, int[] groups, long seed, int[] positions) {
        return new Rows(new Origin(examples, groups, seed, new SolverLog()), positions, List.of(), new Memo());
    }

    /** These rows, seen through the given columns of the dataset. */
    public Rows with(List<ViewColumn> others) {
        return new Rows(origin, positions, List.copyOf(others), memo);
    }

    public int size() {
        return positions.length;
    }

    /** Where a learner says whether its solver converged. All rows that are derived from these share it. */
    public SolverLog solverLog() {
        return origin.solverLog;
    }

    /** The seed for any chance in a fit, so that equal runs give equal models. */
    public long seed() {
        return origin.seed;
    }

    public List<String> views() {
        return columns.stream().map(ViewColumn::view).toList();
    }

    /** The features of a row, counted from 0 among these rows. */
    public Row row(int i) {
        return new Row(columns, positions[i]);
    }

    public List<Row> all() {
        return IntStream.range(0, size()).mapToObj(this::row).toList();
    }

    /** The indices that pass a test. */
    public int[] where(IntPredicate test) {
        return IntStream.range(0, size()).filter(test).toArray();
    }

    public boolean label(int i) {
        return example(i).label();
    }

    /** A row's ids, project, time and twins. */
    public Example example(int i) {
        return origin.examples.get(positions[i]);
    }

    public int positives() {
        return where(this::label).length;
    }

    /** One view's vector for each row. */
    public List<SparseVector> vectors(String view) {
        return IntStream.range(0, size()).mapToObj(i -> row(i).vector(view)).toList();
    }

    /** These rows with one view alone. */
    public Rows only(String view) {
        return only(List.of(view));
    }

    /** These rows with some views alone. */
    public Rows only(List<String> views) {
        return with(
                columns.stream().filter(column -> views.contains(column.view())).toList());
    }

    /** Some of these rows, by their indices here. */
    public Rows subset(int[] indices) {
        int[] chosen = Arrays.stream(indices).map(i -> positions[i]).toArray();
        if (Arrays.equals(chosen, positions)) {
            return this;
        }
        return new Rows(origin, chosen, columns, memo.get(IntArrayList.wrap(chosen), Memo::new));
    }

    /** These rows with new features: for each view, a vector per row. */
    public Rows replaced(Map<String, List<Optional<SparseVector>>> features) {
        List<ViewColumn> replaced = new ArrayList<>();
        features.forEach((view, vectors) -> {
            List<Optional<SparseVector>> all =
                    new ArrayList<>(Collections.nCopies(origin.examples.size(), Optional.empty()));
            for (int i = 0; i < size(); i++) {
                all.set(positions[i], vectors.get(i));
            }
            replaced.add(new ViewColumn(view, all));
        });
        return new Rows(origin, positions, replaced, new Memo());
    }

    /** Fits a learner, or returns the model from when an equal learner was fitted on these rows and views. */
    public Model fit(Learner learner) {
        return memo.get(List.of("fit", learner, columns), () -> learner.fit(this));
    }

    /** The scores that a learner's model gives to its own training rows. */
    public double[] inSample(Learner learner) {
        Supplier<double[]> scores =
                () -> all().stream().mapToDouble(fit(learner)::score).toArray();
        return memo.get(List.of("in sample", learner, columns), scores).clone();
    }

    /** Each row's score by a model that was fitted without it. */
    public double[] outOfFold(Learner learner) {
        return memo.get(List.of("out of fold", learner, columns), () -> learner.outOfFold(this))
                .clone();
    }

    /** Folds of these rows that keep groups whole and spread the positives evenly. */
    public List<Fold> innerFolds() {
        return memo.get("inner folds", () -> {
            int[] own = Arrays.stream(positions).map(row -> origin.groups[row]).toArray();
            long count = Math.min(INNER_FOLDS, Arrays.stream(own).distinct().count());
            return Fold.grouped(own, this::label, (int) count, seed());
        });
    }

    /** Refuses rows from which nothing could be learned. */
    public void requireBothClasses() {
        if (positives() == 0 || positives() == size()) {
            throw new InputException("Cannot learn from " + size() + " rows of which " + positives()
                    + " are positive (views: " + String.join(", ", views())
                    + "). Every training fold, and every inner fold of it, needs both classes:"
                    + " give more labelled rows, or choose a split with smaller groups.");
        }
    }
}
