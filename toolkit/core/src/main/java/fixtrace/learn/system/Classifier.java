package fixtrace.learn.system;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import fixtrace.eval.Measure;
import fixtrace.io.Resource;
import fixtrace.io.YamlFile;
import fixtrace.learn.Combiner;
import fixtrace.learn.Learner;
import fixtrace.learn.View;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A system, ready to be trained: its views, and the one learner that its other parts are composed into. */
public record Classifier(List<Part<View<?>>> views, Learner learner) {
    public static final Setting<List<Part<View<?>>>> VIEWS =
            Setting.part("views", View.KIND, null, "what the system looks at").listed(null);
    public static final Setting<Part<Learner>> LEARNER =
            Setting.part("learner", Learner.KIND, "svm", "the base learner");
    public static final Setting<Part<Combiner>> COMBINER =
            Setting.part("combiner", Combiner.KIND, "join", "how the views are combined");
    public static final Setting<String> WHEN = Setting.choice(
            "when", "commit-time leaves out the views of what came later", "looking-back", "commit-time");
    private static final Setting<Map<String, Integer>> MIN_DOCUMENTS = Setting.integer(
                    "min-documents", 1, 1, 1_000_000, "by view, the fewest training rows that a term must occur in")
            .byName(View.KIND, Map.of());
    private static final Setting<Map<String, Double>> TFIDF_FLOOR = Setting.number(
                    "tfidf-floor", 0, 0, 1, "by view, the TF-IDF weight that a term must reach somewhere")
            .byName(View.KIND, Map.of());

    private static final Setting<Integer> MOST_TERMS = Setting.integer(
            "most-terms",
            0,
            0,
            10_000_000,
            "keep only so many of each view's terms, those in most training rows; 0 for all");
    private static final Setting<Boolean> BEST_THRESHOLD =
            Setting.flag("best-threshold", false, "decide at the threshold with the best F1 on inner folds");
    static final Setting<Value> TUNE =
            Setting.free("tune", Map.of(), "settings, each with values to choose from by nested cross-validation");
    private static final Setting<String> TUNE_FOR =
            Setting.choice("tune-for", "the measure that tuning maximises", "f1", "mcc", "auc", "ap");
    private static final List<String> TUNABLE =
            List.of("learner", "combiner", "min-documents", "tfidf-floor", "most-terms", "best-threshold");
    private static final int MOST_CANDIDATES = 200;

    /** The systems that a YAML resource describes, each under its name, with {@code about} and its settings. Besides those of all systems, a kind may have settings of its own. */
    public static List<Plugin<?>> presets(Kind<Classifier> kind, List<Setting<?>> own, Class<?> neighbour) {
        List<Setting<?>> settings = new ArrayList<>(List.of(
                VIEWS, LEARNER, COMBINER, MIN_DOCUMENTS, TFIDF_FLOOR, MOST_TERMS, BEST_THRESHOLD, TUNE, TUNE_FOR));
        settings.addAll(own);
        Plugin<Classifier> bare = new Plugin<>(kind, kind.name(), 1, "", settings, Classifier::compose);
        List<Plugin<?>> presets = new ArrayList<>();
        YamlFile.parse(Resource.text(neighbour, "systems.yaml")).map().forEach((name, system) -> {
            Map<String, Value> defaults = system.map();
            String about = requireNonNull(defaults.remove("about")).text();
            presets.add(bare.preset(name, about, Maps.transformValues(defaults, PlainValues::of)));
        });
        return presets;
    }

    public static List<Part<View<?>>> viewsOf(List<Part<Classifier>> systems) {
        return systems.stream().flatMap(system -> system.get().views().stream()).toList();
    }

    private static Classifier compose(Part<Classifier> system) {
        return new Classifier(views(system), system.get(TUNE).map().isEmpty() ? learner(system) : tuned(system));
    }

    private static List<Part<View<?>>> views(Part<Classifier> system) {
        if (!system.find(WHEN).equals(Optional.of("commit-time"))) {
            return system.get(VIEWS);
        }
        List<Part<View<?>>> early = new ArrayList<>();
        for (Part<View<?>> view : system.get(VIEWS)) {
            if (!view.get().looksAhead()) {
                early.add(view);
            } else if (!view.isBuiltIn()) {
                throw system.error("your view '" + view.name() + "' may read what came after the commit. Take it out,"
                        + " or make it a class whose looksAhead() returns false.");
            }
        }
        return early;
    }

    private static Learner tuned(Part<Classifier> system) {
        List<Part<Classifier>> candidates = List.of(system);
        for (Map.Entry<String, Value> axis : system.get(TUNE).map().entrySet()) {
            List<Value> values = axis.getValue().list();
            String setting = Splitter.on('.').splitToList(axis.getKey()).get(0);
            if (!TUNABLE.contains(setting.toLowerCase(Locale.ROOT))) {
                throw axis.getValue().unknown("setting to tune", axis.getKey(), TUNABLE);
            }
            if (values.isEmpty() || (long) candidates.size() * values.size() > MOST_CANDIDATES) {
                throw axis.getValue().error("tuning needs from 1 to " + MOST_CANDIDATES + " candidates");
            }
            candidates = candidates.stream()
                    .flatMap(candidate -> values.stream().map(value -> candidate.with(axis.getKey(), value)))
                    .toList();
        }
        return new Tuned(candidates.stream().map(Classifier::learner).toList(), Measure.labelled(system.get(TUNE_FOR)));
    }

    private static Learner learner(Part<Classifier> system) {
        List<String> views = views(system).stream().map(Part::name).toList();
        if (views.isEmpty() || Set.copyOf(views).size() < views.size()) {
            throw system.error("a system needs at least one view, and each only once, but has " + views);
        }
        for (Part<View<?>> view : system.get(VIEWS)) {
            boolean taken = Registry.isBuiltIn(View.KIND, view.name()) || Setting.ALL.equalsIgnoreCase(view.name());
            if (taken && !view.isBuiltIn()) {
                throw system.error(
                        "your view cannot be called '" + view.name() + "': weights and other settings by view"
                                + " know that name already, and would apply to it. Give it another.");
            }
        }
        Set<String> known = new TreeSet<>(views);
        known.addAll(Registry.names(View.KIND));
        known.add(Setting.ALL);
        requireKnownViews(system, known, system);
        Learner base = new Preprocessed(
                new Vocabulary(system.get(MIN_DOCUMENTS), system.get(TFIDF_FLOOR), system.get(MOST_TERMS)),
                system.get(LEARNER).get());
        Learner combined = system.get(COMBINER).get().combine(views, base);
        return system.get(BEST_THRESHOLD) ? new BestThreshold(combined) : combined;
    }

    /** A setting that is a map, in a system or its learners, is one by view. */
    private static void requireKnownViews(Part<?> part, Set<String> known, Part<Classifier> system) {
        part.settings().forEach((setting, value) -> {
            if (value instanceof Part<?> inner && inner.isBuiltIn()) {
                requireKnownViews(inner, known, system);
            } else if (value instanceof Map<?, ?> byView && !known.containsAll(byView.keySet())) {
                Set<?> unknown = Sets.difference(byView.keySet(), known);
                throw system.error(
                        setting + " names " + unknown + ", which is no view. Valid: " + String.join(", ", known));
            }
        });
    }
}
