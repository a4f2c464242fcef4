package fixtrace.experiment.task;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import fixtrace.eval.Bootstrap;
import fixtrace.eval.Measure;
import fixtrace.eval.PValue;
import fixtrace.eval.Sample;
import fixtrace.eval.Significance;
import fixtrace.experiment.Score;
import fixtrace.experiment.Task;
import fixtrace.plugin.Part;
import fixtrace.plugin.Setting;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;

/** Measures trials, over all rows and over slices of them, and tests them against a baseline. */
final class Scoring {
    static final Setting<List<String>> MEASURES = Setting.choice(
                    "measures", "what to measure", Measure.labels().toArray(String[]::new))
            .listed(List.of("precision", "recall", "f1"));
    static final Setting<String> AVERAGE =
            Setting.choice("average", "measure all folds together, or take their mean", "pooled", "folds");
    static final Setting<List<String>> INTERVALS = Setting.choice(
                    "intervals",
                    "the measures that get a bootstrap interval",
                    Measure.labels().toArray(String[]::new))
            .listed(List.of("f1"));
    static final Setting<Boolean> BY_PROJECT =
            Setting.flag("by-project", false, "also measure each project, and their mean");
    static final Setting<List<String>> SLICES = Setting.text(
                    "slices", null, "also measure the rows with each of these tags")
            .listed(List.of());
    static final Setting<String> BASELINE = Setting.text("baseline", "", "the system to test the others against");
    static final Setting<String> COMPARE = new Setting<>(
            "compare",
            "f1",
            "the measure to test",
            value -> MEASURES.reader().apply(value.child(value.text())).get(0));

    private final Part<Task> task;
    private final String dataset;
    private final Map<Score.Place, Tested> measured = new ConcurrentHashMap<>();
    private final Set<String> notes = new ConcurrentSkipListSet<>();

    Scoring(Part<Task> task, String dataset) {
        this.task = task;
        this.dataset = dataset;
    }

    List<Score> scores(List<Trial> trials, Workers workers) {
        List<Score> scores = new ArrayList<>();
        workers.map("measuring", trials, this::measure).forEach(scores::addAll);
        List<Trial> compared = trials.stream()
                .filter(trial -> baselineOf(trial, trials).isPresent())
                .toList();
        List<Comparison> comparisons = workers.map(
                "testing",
                compared,
                trial -> compare(trial, baselineOf(trial, trials).orElseThrow()));
        comparisons.stream()
                .collect(groupingBy(comparison -> comparison.place().split(), LinkedHashMap::new, toList()))
                .forEach((split, family) -> scores.addAll(corrected(split, family)));
        return scores;
    }

    /** What a reader must know of the {@link #scores}. */
    List<String> notes() {
        return List.copyOf(notes);
    }

    /** A {@link PairedTest} of two of its scores. */
    Optional<PValue> test(Score a, Score b) {
        Tested first = measured.get(a.place());
        Tested second = measured.get(b.place());
        if (first == null
                || second == null
                || !first.isPairedWith(second)
                || !a.measure().equals(b.measure())
                || !Measure.labels().contains(a.measure())) {
            return Optional.empty();
        }
        return Optional.of(PValue.ofPermutation(Measure.labelled(a.measure()), first.sample(), second.sample()));
    }

    private List<Score> measure(Trial trial) {
        Tested all = tested(trial);
        noteSmallestFirst(trial.split(), all);
        List<Score> scores = new ArrayList<>(measure(place(trial, Score.ALL, ""), all));
        for (String tag : task.get(SLICES)) {
            List<Trial.Prediction> tagged = trial.predictions().stream()
                    .filter(prediction -> prediction.example().tags().contains(tag))
                    .toList();
            if (tagged.isEmpty()) {
                throw task.error("no tested row has the tag '" + tag + "'. Remove it from 'slices', or tag some rows.");
            }
            // A slice has too few rows in each fold to be averaged over them.
            scores.addAll(measure(place(trial, Score.ALL, tag), new Tested(tagged, Trial.Prediction::group, false)));
        }
        if (task.get(BY_PROJECT)) {
            List<Score> each = new ArrayList<>();
            all.byProject().forEach((project, own) -> each.addAll(measure(place(trial, project, ""), own)));
            scores.addAll(each);
            for (String measure : task.get(MEASURES)) {
                if (!Measure.labelled(measure).isCount()) {
                    double mean = each.stream()
                            .filter(score -> score.measure().equals(measure))
                            .mapToDouble(Score::value)
                            .filter(Double::isFinite)
                            .average()
                            .orElse(Double.NaN);
                    scores.add(place(trial, Score.MEAN, "").score(measure, mean));
                }
            }
        }
        return scores;
    }

    /** Small rows are cheap to read, so a measure by lines read means little without this baseline. */
    private void noteSmallestFirst(String split, Tested tested) {
        StringJoiner figures = new StringJoiner(" and ");
        for (Measure measure : List.of(Measure.FOUND_AT_5, Measure.FOUND_AT_20)) {
            if (task.get(MEASURES).contains(measure.label())) {
                figures.add(String.format(
                        Locale.ROOT,
                        "a %s of %.3f",
                        measure.label(),
                        tested.smallestFirst().sample().of(measure)));
            }
        }
        if (figures.length() > 0) {
            notes.add(String.format(
                    Locale.ROOT,
                    "Under %s, the baseline smallest-first has %s on the %,d rows.",
                    split,
                    figures,
                    tested.predictions().size()));
        }
    }

    private List<Score> measure(Score.Place place, Tested tested) {
        measured.put(place, tested);
        Sample sample = tested.sample();
        Sample pooled = tested.overFolds() ? tested.averaging(false).sample() : sample;
        List<Score> scores = new ArrayList<>();
        for (String label : task.get(MEASURES)) {
            Measure measure = Measure.labelled(label);
            boolean wantsInterval = !measure.isCount() && task.get(INTERVALS).contains(label);
            scores.add(place.score(
                    label,
                    (measure.isCount() ? pooled : sample).of(measure),
                    wantsInterval ? Bootstrap.of(measure, sample) : Bootstrap.Interval.NONE));
            if (wantsInterval && sample.groups() < Bootstrap.FEWEST_GROUPS) {
                notes.add("Under " + place.split() + ", a score from fewer than " + Bootstrap.FEWEST_GROUPS
                        + " independent groups of rows has no interval, since it would be too narrow.");
            }
        }
        return scores;
    }

    private Comparison compare(Trial trial, Trial baseline) {
        if (!tested(trial).isPairedWith(tested(baseline))) {
            throw task.error(
                    "'" + trial.variant().name()
                            + "' and the baseline are tested on different rows, so they cannot be paired. Give them the same rows, or name no baseline.");
        }
        return Comparison.of(
                place(trial, Score.ALL, ""),
                Measure.labelled(task.get(COMPARE)),
                tested(trial),
                tested(baseline),
                task.get(BY_PROJECT));
    }

    /** The comparisons under one split are a family.  */
    private List<Score> corrected(String split, List<Comparison> family) {
        List<PValue> corrected = PValue.holm(Lists.transform(family, Comparison::test));
        double least = corrected.stream().mapToDouble(PValue::least).min().orElseThrow();
        if (least >= Significance.LEVEL) {
            notes.add(String.format(
                    Locale.ROOT,
                    "Under %s, the comparisons with the baseline are not testable together: so few groups make the smallest possible p %.3f, and %.3f after correcting for %d of them.",
                    split,
                    family.get(0).test().least(),
                    least,
                    family.size()));
        }
        List<Score> scores = new ArrayList<>();
        for (int i = 0; i < family.size(); i++) {
            scores.addAll(family.get(i).scores());
            scores.add(family.get(i).place().score("p-holm", corrected.get(i)));
        }
        return scores;
    }

    /** The baseline under the same split: the variant of that full name, or else that system under the same setting. */
    private Optional<Trial> baselineOf(Trial trial, List<Trial> trials) {
        String name = task.get(BASELINE);
        return trials.stream()
                .filter(other ->
                        other.split().equals(trial.split()) && !other.variant().equals(trial.variant()))
                .filter(other -> other.variant().name().equals(name)
                        || (other.variant().system().equals(name)
                                && other.variant()
                                        .setting()
                                        .equals(trial.variant().setting())))
                .findFirst();
    }

    private Tested tested(Trial trial) {
        return new Tested(
                trial.predictions(), Trial.Prediction::group, task.get(AVERAGE).equals("folds"));
    }

    private Score.Place place(Trial trial, String project, String slice) {
        return new Score.Place(
                dataset,
                project,
                trial.variant().system(),
                (trial.variant().setting() + " " + slice).strip(),
                trial.split());
    }
}
