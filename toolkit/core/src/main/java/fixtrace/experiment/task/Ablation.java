package fixtrace.experiment.task;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes variants of a system by leaving views out or adding them. */
final class Ablation {
    private static final List<String> WAYS = List.of("leave-one-out", "add-one", "subsets");
    private static final int MOST_VIEWS_FOR_SUBSETS = 10;

    private final String name;
    private final Part<Classifier> system;
    private final List<Part<View<?>>> own;
    private final Map<String, Part<Classifier>> variants = new LinkedHashMap<>();

    private Ablation(String name, Part<Classifier> system) {
        this.name = name;
        this.system = system;
        this.own = system.find(Classifier.VIEWS)
                .orElseThrow(() -> system.error(name + " is not trained, so it cannot be ablated."));
    }

    /** Reads an entry of {@code ablate}, and returns its variants by name. */
    static Map<String, Part<Classifier>> variants(Value entry, Map<String, Part<Classifier>> systems) {
        Map<String, Value> keys = entry.map(List.of("system", "how", "views"));
        String name = keys.getOrDefault("system", entry.child("")).oneOf("system to ablate", systems.keySet());
        Ablation ablation = new Ablation(name, requireNonNull(systems.get(name)));
        List<Value> views = keys.getOrDefault("views", entry.child(List.of())).list();
        switch (keys.getOrDefault("how", entry.child("leave-one-out")).oneOf("value of how", WAYS)) {
            case "leave-one-out" -> ablation.leaveOneOut(ablation.chosen(views));
            case "add-one" -> ablation.addOne(Lists.transform(views, View.KIND::read));
            default -> ablation.subsets(ablation.chosen(views), entry);
        }
        return ablation.variants;
    }

    private void leaveOneOut(List<Part<View<?>>> views) {
        for (Part<View<?>> view : views) {
            add("-without-" + view.name(), Iterables.filter(own, other -> !other.equals(view)));
        }
    }

    /** Adds each of the others to the system; with none given, builds the system up view by view. */
    private void addOne(List<Part<View<?>>> others) {
        others.forEach(view -> add("-plus-" + view.name(), Iterables.concat(own, List.of(view))));
        if (others.isEmpty()) {
            IntStream.range(1, own.size()).forEach(size -> only(own.subList(0, size)));
        }
    }

    /** Every subset of the given views; the system's other views stay. */
    private void subsets(List<Part<View<?>>> views, Value entry) {
        if (views.size() > MOST_VIEWS_FOR_SUBSETS) {
            throw entry.error("subsets takes at most " + MOST_VIEWS_FOR_SUBSETS + " views, not " + views.size()
                    + ". Name some under 'views'.");
        }
        Sets.powerSet(new LinkedHashSet<>(views)).stream()
                .map(kept -> own.stream()
                        .filter(view -> kept.contains(view) || !views.contains(view))
                        .toList())
                .filter(subset -> !subset.isEmpty() && subset.size() < own.size())
                .sorted(Comparator.comparingInt(List::size))
                .forEach(this::only);
    }

    private void only(List<Part<View<?>>> views) {
        add("-only-" + views.stream().map(Part::name).collect(joining("+")), views);
    }

    private void add(String suffix, Iterable<Part<View<?>>> views) {
        if (variants.put(name + suffix, system.with("views", Lists.newArrayList(views))) != null) {
            throw system.error("two variants would be named " + name + suffix
                    + ". List one of them under 'systems', with a name of its own.");
        }
    }

    /** The system's views of the given names; all of them if there are no names. */
    private List<Part<View<?>>> chosen(List<Value> names) {
        List<String> known = own.stream().map(Part::name).toList();
        return names.isEmpty()
                ? own
                : Lists.transform(names, given -> own.get(known.indexOf(given.oneOf("view of " + name, known))));
    }
}
