package fixtrace.experiment.task;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.experiment.Place;
import fixtrace.experiment.Task;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Expands an experiment's systems by its ablations and its grid. */
final class Variants {
    static final Setting<Value> SYSTEMS =
            Setting.free("systems", Map.of(), "the systems to compare, each under a name");
    static final Setting<Value> WITH = Setting.free("with", Map.of(), "settings to change in all systems");
    static final Setting<Value> ABLATE =
            Setting.free("ablate", List.of(), "variants of a system with views left out or added");
    static final Setting<Value> GRID = Setting.free("grid", Map.of(), "settings, each with values to try");

    private static final int MOST = 2000;

    /** A system under one setting of the grid. */
    record Variant(Place place, Part<Classifier> part) {}

    static List<Variant> of(Part<Task> task, Kind<Classifier> kind, String label) {
        Map<String, Part<Classifier>> systems = named(task.get(SYSTEMS), kind);
        Map<String, Value> changes = task.get(WITH).map();
        changes.forEach((setting, value) -> systems.replaceAll((name, system) -> changed(system, setting, value)));
        for (Value ablation : task.get(ABLATE).list()) {
            Ablation.variants(ablation, systems).forEach(systems::putIfAbsent);
        }
        List<Variant> variants = new ArrayList<>();
        for (Map.Entry<String, Part<Classifier>> system : systems.entrySet()) {
            Place place = Place.of("", system.getKey());
            variants.add(new Variant(label.isEmpty() ? place : place.with("", label), system.getValue()));
        }
        for (Map.Entry<String, Value> axis : task.get(GRID).map().entrySet()) {
            variants = along(variants, axis.getKey(), axis.getValue());
        }
        variants.forEach(variant -> variant.part().get());
        return variants;
    }

    private static List<Variant> along(List<Variant> variants, String setting, Value axis) {
        Map<String, Value> values = labelled(axis);
        if ((long) variants.size() * values.size() > MOST) {
            throw axis.error("the grid makes more than " + MOST + " variants. Try fewer values.");
        }
        List<Variant> multiplied = new ArrayList<>();
        for (Variant variant : variants) {
            values.forEach((name, value) -> {
                Place place = variant.place().with(setting.toLowerCase(Locale.ROOT), name.replace(' ', '_'));
                multiplied.add(new Variant(place, changed(variant.part(), setting, value)));
            });
        }
        return multiplied;
    }

    /** A system that is not trained has few settings, and stays as it is where the others change. */
    private static Part<Classifier> changed(Part<Classifier> system, String setting, Value value) {
        boolean applies = system.find(Classifier.VIEWS).isPresent()
                || system.settings()
                        .containsKey(setting.toLowerCase(Locale.ROOT).replaceAll("\\..*", ""));
        return applies ? system.with(setting, value) : system;
    }

    /** Parts under names of the user's choice, or a list of parts under their own. */
    static <T> Map<String, Part<T>> named(Value value, Kind<T> kind) {
        return new LinkedHashMap<>(Maps.transformValues(labelled(value), kind::read));
    }

    private static Map<String, Value> labelled(Value value) {
        Map<String, Value> labelled = new LinkedHashMap<>();
        if (value.isMap() && used(value).isEmpty()) {
            labelled.putAll(value.map());
        } else {
            for (Value entry : value.list()) {
                if (labelled.put(label(entry), entry) != null) {
                    throw entry.error("'" + label(entry)
                            + "' is there twice. To tell entries apart, write them as 'name: entry'.");
                }
            }
        }
        if (labelled.isEmpty()) {
            throw value.error("no systems or values are given. Name at least one, as in "
                    + InputException.advice("'systems: [sabetta, hermes]'.", ".system(\"hermes\", Hermes.paper())."));
        }
        return labelled;
    }

    private static String label(Value value) {
        if (value.isList()) {
            return value.list().stream().map(Variants::label).collect(joining("+"));
        }
        if (value.isMap()) {
            return used(value)
                    .map(Variants::label)
                    .orElseGet(() -> Redaction.of(PlainValues.of(value).toString()));
        }
        List<String> names = Lists.transform(Registry.all(), Plugin::name);
        return value.content() instanceof Part<?> part
                ? part.name()
                : Value.spelt(Redaction.of(PlainValues.of(value).toString()), names);
    }

    /** The part that a map of settings names. */
    private static Optional<Value> used(Value map) {
        return Optional.ofNullable(map.respelt(List.of("use")).get("use"));
    }
}
