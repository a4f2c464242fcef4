package fixtrace.experiment.task;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import fixtrace.eval.Bootstrap;
import fixtrace.eval.Measure;
import fixtrace.eval.Sample;
import fixtrace.eval.Significance;
import fixtrace.eval.Significance.PValue;
import fixtrace.experiment.Basis;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput.PairedTest;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Wording;
import fixtrace.experiment.task.GroupedRows.Scope;
import fixtrace.io.Text;
import fixtrace.plugin.Part;
import fixtrace.plugin.Setting;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * How every task measures its trials: over all rows, slices and projects, with intervals, and with paired tests against a baseline.
 * The task's plug-in must have the {@link #settings}.
 */
public final class Evaluation<R> {
    private static final Setting<Boolean> BY_PROJECT =
            Setting.flag("by-project", false, "also measure each project, and their mean");
    private static final Setting<String> BASELINE =
            Setting.text("baseline", "", "the system to test the others against");
    public static final Setting<List<String>> SLICES = Setting.text(
                    "slices", null, "also measure the rows with each of these tags")
            .listed(List.of());
    private static final Setting<String> RESAMPLE = Setting.choice(
            "resample",
            "what intervals and tests draw; auto is projects where they are new to the model, else twins",
            "auto",
            "projects",
            "twins");
    // These three are read by their names. What may be chosen depends on the task.
    public static final Setting<List<String>> MEASURES =
            Setting.text("measures", null, "what to measure").listed(null);
    private static final Setting<List<String>> INTERVALS = Setting.text(
                    "intervals", null, "the measures that get a bootstrap interval")
            .listed(null);
    private static final Setting<String> COMPARE = Setting.text("compare", null, "the measure to test");

    private final Part<Task> task;
    private final Map<String, Metric<R>> metrics;
    private final String baseline;
    private final List<Score> scores = new ArrayList<>();
    private final Map<Place, GroupedRows<R>> measured = new ConcurrentHashMap<>();
    private final Set<String> notes = new ConcurrentSkipListSet<>();

    /** A task's own settings, and those for measuring. By default the {@code headline} gets an interval and is tested, and the metrics {@code shown}, or else all, are measured. */
    public static Setting<?>[] settings(
            List<Setting<?>> own, List<? extends Metric<?>> metrics, String headline, String... shown) {
        String[] names = metrics.stream().map(Metric::name).toArray(String[]::new);
        Setting<String> measure = Setting.choice(MEASURES.name(), MEASURES.help(), names);
        List<Setting<?>> settings = new ArrayList<>(own);
        settings.add(measure.listed(List.of(shown.length == 0 ? names : shown)));
        settings.add(
                new Setting<>(INTERVALS.name(), null, INTERVALS.help(), measure.reader()).listed(List.of(headline)));
        settings.addAll(List.of(BY_PROJECT, SLICES, BASELINE, RESAMPLE));
        settings.add(new Setting<>(COMPARE.name(), headline, COMPARE.help(), measure.reader()));
        return settings.toArray(Setting<?>[]::new);
    }

    /** The baseline's name, which must be one of the systems'. Call it before the work, to refuse a mistake early. */
    public static String baseline(Part<Task> task, List<Place> systems) {
        if (task.get(MEASURES).isEmpty()) {
            throw task.where(MEASURES).error("'measures' is empty. Give at least one, or leave it out.");
        }
        List<String> names = systems.stream()
                .flatMap(place -> Stream.of(place.system(), place.name()))
                .distinct()
                .toList();
        return task.get(BASELINE).isEmpty()
                ? ""
                : task.where(BASELINE).child(task.get(BASELINE)).oneOf("baseline", names);
    }

    /** @param overFolds take the mean of the folds' measures, rather than pool their decisions. Scores are always ranked within folds. */
    public Evaluation(
            Part<Task> task, List<Metric<R>> metrics, List<Trial<R>> trials, boolean overFolds, Workers workers) {
        this(task, metrics, trials, overFolds ? Scope.FOLDS : Scope.POOLED, trial -> false, workers);
    }

    /** @param ofProjects whether a trial speaks of projects in general, so that by default they are resampled */
    Evaluation(
            Part<Task> task,
            List<Metric<R>> metrics,
            List<Trial<R>> trials,
            Scope scope,
            Predicate<Place> ofProjects,
            Workers workers) {
        this.task = task;
        this.metrics = Maps.uniqueIndex(metrics, Metric::name);
        List<Place> places = Lists.transform(trials, Trial::place);
        this.baseline = baseline(task, places);
        String resample = task.get(RESAMPLE);
        for (Trial<R> trial : trials) {
            boolean projects = resample.equals("auto") ? ofProjects.test(trial.place()) : resample.equals("projects");
            GroupedRows<R> tested = GroupedRows.of(trial.observations(), projects, scope);
            measured.put(trial.place(), tested);
            if (tested.hasTooFewProjects()) {
                note(
                        trial.place(),
                        "the projects are too few for an interval that holds for other projects."
                                + " For one that holds for these alone, set 'resample' to twins.");
            }
            note(trial.place(), "intervals and tests resample " + Wording.of(tested.unit()) + ".");
        }
        workers.map("measuring", places, this::measure).forEach(scores::addAll);
        Map<Place, Place> baselines = new LinkedHashMap<>();
        places.forEach(place -> baselineOf(place, places).ifPresent(other -> baselines.put(place, other)));
        var comparisons =
                workers.map("testing", List.copyOf(baselines.entrySet()), it -> compare(it.getKey(), it.getValue()));
        var families = Multimaps.index(comparisons, it -> it.place().split());
        Multimaps.asMap(families).values().forEach(this::correct);
    }

    public List<Score> scores() {
        return List.copyOf(scores);
    }

    /** What a reader must know of the scores. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** The paired test of two of its scores. */
    public Optional<PairedTest.Lead> test(Score a, Score b) {
        GroupedRows<R> first = measured.get(a.place());
        GroupedRows<R> second = measured.get(b.place());
        Metric<R> metric = a.measure().equals(b.measure()) ? metrics.get(a.measure()) : null;
        if (first == null || second == null || metric == null || !first.isPairedWith(second)) {
            return Optional.empty();
        }
        Sample ours = first.sample(metric);
        Sample theirs = second.sample(metric);
        return Optional.of(new PairedTest.Lead(
                Bootstrap.ofGain(metric.measure(), ours, theirs),
                Significance.permutation(metric.measure(), ours, theirs)));
    }

    /** A trial's value by any metric. */
    public double value(Place trial, Metric<R> metric) {
        return tested(trial).sample(metric).of(metric.measure());
    }

    private List<Score> measure(Place place) {
        List<Score> own = measure(place, tested(place));
        for (String tag : task.get(SLICES)) {
            GroupedRows<R> slice = tested(place)
                    .tagged(tag)
                    .orElseThrow(() -> task.error(
                            "no tested row has the tag '" + tag + "'. Remove it from 'slices', or tag some rows."));
            own.addAll(measure(place.with("", tag), slice));
        }
        if (task.get(BY_PROJECT)) {
            List<Score> each = new ArrayList<>();
            tested(place).byProject().forEach((project, rows) -> each.addAll(measure(place.in(project), rows)));
            own.addAll(each);
            Multimaps.index(each, Score::measure).asMap().forEach((name, values) -> {
                Measure measure = metric(name).measure();
                if (!measure.isCount()) {
                    var mean = values.stream()
                            .mapToDouble(Score::value)
                            .filter(Double::isFinite)
                            .average();
                    Basis basis = tested(values.iterator().next().place()).basis(measure, false);
                    own.add(new Score(place.in(Place.MEAN), name, mean.orElse(Double.NaN)).on(basis));
                }
            });
        }
        return own;
    }

    /** A metric for which no row counts gives no score. */
    private List<Score> measure(Place place, GroupedRows<R> tested) {
        measured.put(place, tested);
        List<Score> own = new ArrayList<>();
        for (String name : task.get(MEASURES)) {
            Measure measure = metric(name).measure();
            Sample sample = tested.sample(metric(name));
            boolean wantsInterval = !measure.isCount() && task.get(INTERVALS).contains(name);
            if (sample.groups() > 0) {
                var interval = wantsInterval ? Bootstrap.of(measure, sample) : Bootstrap.Interval.NONE;
                own.add(new Score(place, name, sample.of(measure), interval)
                        .on(tested.basis(measure, interval.exists())));
            }
            if (sample.leftOut(measure) > 0) {
                note(
                        place,
                        "a fold whose measured rows are all of one class has no ranking, and is left out of"
                                + " AUC, average precision and found-at. A score with no other fold is empty.");
            }
            if (wantsInterval && sample.groups() < Bootstrap.FEWEST_GROUPS) {
                String groups = tested.unit() == Basis.Unit.PROJECTS ? " projects" : " independent groups of rows";
                note(
                        place,
                        "a score from fewer than " + Bootstrap.FEWEST_GROUPS + groups
                                + " has no interval, since it would be too narrow.");
            }
        }
        return own;
    }

    private Comparison compare(Place place, Place other) {
        if (!tested(place).isPairedWith(tested(other))) {
            throw task.error(
                    "'" + place.name()
                            + "' and the baseline are tested on different rows, so they cannot be paired. Give them the same rows, or name no baseline.");
        }
        return Comparison.of(place, metric(task.get(COMPARE)), tested(place), tested(other), task.get(BY_PROJECT));
    }

    /** The comparisons under one split are a family. */
    private void correct(List<Comparison> family) {
        List<PValue> corrected = Significance.holm(Lists.transform(family, Comparison::test));
        double least = corrected.stream().mapToDouble(PValue::least).min().orElseThrow();
        if (least >= Significance.LEVEL) {
            Comparison first = family.get(0);
            double plain = first.test().least();
            String cause = Text.format("so few groups make the smallest possible p %.3f", plain)
                    + (family.size() == 1
                            ? "."
                            : Text.format(", and %.3f after correcting for %d comparisons.", least, family.size()));
            note(first.place(), "a comparison with the baseline is not testable: " + cause);
        }
        for (int i = 0; i < family.size(); i++) {
            String against = Wording.of(task.get(COMPARE)) + " against " + baseline;
            Place place = family.get(i).place();
            Basis basis = tested(place).basis(metric(task.get(COMPARE)).measure(), true);
            List<Score> own = new ArrayList<>(family.get(i).scores());
            own.add(new Score(place, "p-holm", corrected.get(i)));
            own.forEach(score -> scores.add(score.against(against).on(basis)));
        }
    }

    /** The baseline under the same split: the variant of that full name, or else that system under the same setting. */
    private Optional<Place> baselineOf(Place place, List<Place> places) {
        Place alike = new Place(place.dataset(), Place.ALL, baseline, place.qualifiers(), place.split());
        Predicate<Place> named =
                other -> other.split().equals(place.split()) && other.name().equals(baseline);
        return places.stream()
                .filter(named.or(alike::equals))
                .filter(other -> !other.equals(place))
                .findFirst();
    }

    private void note(Place place, String remark) {
        notes.add(place.split().isEmpty() ? StringUtils.capitalize(remark) : "Under " + place.split() + ", " + remark);
    }

    private GroupedRows<R> tested(Place place) {
        return requireNonNull(measured.get(place));
    }

    private Metric<R> metric(String name) {
        return requireNonNull(metrics.get(name));
    }
}
