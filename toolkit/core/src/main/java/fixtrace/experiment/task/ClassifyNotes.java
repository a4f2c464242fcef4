package fixtrace.experiment.task;

import com.google.common.collect.Collections2;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import fixtrace.eval.Measure;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.io.Text;
import fixtrace.learn.RowView;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.plugin.Part;
import fixtrace.work.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** What a reader must know to judge the scores of classifiers. */
final class ClassifyNotes {
    /** For each split, how many tested rows had a twin in training. Where variants or seeds differ, it gives the most. */
    static List<String> onTwins(List<Trial<Prediction>> trials) {
        ListMultimap<String, Leak> bySplit = LinkedListMultimap.create();
        for (Trial<Prediction> trial : trials) {
            var bySeed =
                    Multimaps.index(trial.observations(), Observation::seed).asMap();
            bySeed.values().forEach(run -> bySplit.put(trial.place().split(), Leak.of(run)));
        }
        List<String> notes = new ArrayList<>();
        bySplit.asMap().forEach((split, leaks) -> {
            Leak most = Collections.max(leaks, Comparator.comparingInt(Leak::leaked));
            String bound = leaks.stream().allMatch(leak -> leak.leaked() == most.leaked()) ? "" : "up to ";
            String counts = Text.format("%s%,d of %,d tested rows ", bound, most.leaked(), most.rows())
                    + Text.format("(%,d of %,d positives) have", most.leakedPositives(), most.positives());
            notes.add("Under " + split + ", " + (most.leaked() == 0 ? "no tested row has" : counts)
                    + " a twin among the training rows.");
        });
        return notes;
    }

    /** A view that seldom applies cannot add much, and one that never does is likely to be a mistake. So the user's own are always counted. */
    static Set<String> onViews(
            List<Part<View<?>>> views, List<ViewColumn> columns, Dataset.Loaded data, int[] rows, Progress progress) {
        Set<String> notes = new LinkedHashSet<>();
        Streams.forEachPair(views.stream(), columns.stream(), (view, column) -> {
            if (!view.isBuiltIn() && !RowView.ROWS.includes(view)) {
                int[] having = Arrays.stream(rows)
                        .filter(row ->
                                column.get(row).orElse(SparseVector.EMPTY).size() > 0)
                        .toArray();
                String note = Text.format(
                                "The view %s has terms for %,d of %,d rows", view.name(), having.length, rows.length)
                        + Text.format(" (%,d of %,d positives).", positives(having, data), positives(rows, data));
                if (notes.add(note) && having.length == 0) {
                    progress.warn("The view " + view.name()
                            + " is empty for every row, so it can add nothing. Try it on one commit.");
                }
            }
        });
        return notes;
    }

    private static long positives(int[] rows, Dataset.Loaded data) {
        return Arrays.stream(rows)
                .filter(row -> data.examples().get(row).label())
                .count();
    }

    private record Leak(int leaked, int rows, int leakedPositives, int positives) {
        static Leak of(Collection<Observation<Prediction>> run) {
            var leaked = Collections2.filter(run, row -> row.result().twinTrainedOn());
            return new Leak(leaked.size(), run.size(), positives(leaked), positives(run));
        }

        private static int positives(Collection<Observation<Prediction>> rows) {
            return (int) rows.stream().filter(row -> row.example().label()).count();
        }
    }

    /** Small rows are cheap to read, so a measure by lines read means little without this baseline. */
    static Set<String> onSmallestFirst(
            List<Trial<Prediction>> trials, Evaluation<Placed> evaluation, List<String> measures) {
        Function<List<Observation<Placed>>, double[]> smallestFirst =
                rows -> rows.stream().mapToDouble(row -> -row.example().size()).toArray();
        Set<String> notes = new LinkedHashSet<>();
        for (Trial<Prediction> trial : trials) {
            StringJoiner figures = new StringJoiner(" and ");
            for (Measure measure : List.of(Measure.FOUND_AT_5, Measure.FOUND_AT_20)) {
                if (measures.contains(measure.label())) {
                    double value =
                            evaluation.value(trial.place(), new Metric<>("", measure, smallestFirst, row -> false));
                    figures.add(Text.format("a %s of %.3f", measure.label(), value));
                }
            }
            if (figures.length() > 0) {
                String rows =
                        Text.format(" on the %,d rows.", trial.observations().size());
                notes.add("Under " + trial.place().split() + ", the baseline smallest-first has " + figures + rows);
            }
        }
        return notes;
    }
}
