package fixtrace.experiment.task;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fixtrace.learn.Example;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** All that one variant predicted under one split. */
record Trial(Variant variant, String split, List<Prediction> predictions) {
    /**
     * @param group rows of one group are not independent: they are twins, or the split keeps them together
     * @param twinTrainedOn a twin of the row was among the fold's training rows
     */
    record Prediction(
            int seed, int fold, Example example, int group, boolean twinTrainedOn, double score, boolean predicted) {}

    /** For each split, how many tested rows had a twin in training. Where variants or seeds differ, it gives the most. */
    static List<String> twinNotes(List<Trial> trials) {
        Map<String, List<List<Prediction>>> bySplit = new LinkedHashMap<>();
        for (Trial trial : trials) {
            bySplit.computeIfAbsent(trial.split, unused -> new ArrayList<>())
                    .addAll(trial.predictions.stream()
                            .collect(groupingBy(Prediction::seed, TreeMap::new, toList()))
                            .values());
        }
        List<String> notes = new ArrayList<>();
        bySplit.forEach((split, runs) -> {
            List<Prediction> most =
                    Collections.max(runs, Comparator.comparingLong(run -> count(run, Prediction::twinTrainedOn)));
            long leaked = count(most, Prediction::twinTrainedOn);
            boolean same = runs.stream().allMatch(run -> count(run, Prediction::twinTrainedOn) == leaked);
            notes.add(
                    leaked == 0
                            ? "Under " + split + ", no tested row has a twin among the training rows."
                            : String.format(
                                    Locale.ROOT,
                                    "Under %s, %s%,d of %,d tested rows (%,d of %,d positives) have a twin among the training rows.",
                                    split,
                                    same ? "" : "up to ",
                                    leaked,
                                    most.size(),
                                    count(most, row -> row.twinTrainedOn && row.example.label()),
                                    count(most, row -> row.example.label())));
        });
        return notes;
    }

    private static long count(List<Prediction> rows, Predicate<Prediction> which) {
        return rows.stream().filter(which).count();
    }
}
