package fixtrace.notebook;

import static fixtrace.notebook.CellOutput.code;
import static fixtrace.notebook.CellOutput.paragraph;
import static fixtrace.notebook.CellOutput.table;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
import com.google.common.reflect.TypeToken;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.io.Columns;
import fixtrace.io.Resource;
import fixtrace.io.YamlFile;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.SystemBuilder;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/** What {@code help()} and {@code help(x)} say. */
public final class Help {
    private static final Map<String, Value> CLASSES = read("help.yaml");
    private static final Map<String, Value> MEASURES = read("measures.yaml");
    private static final Map<String, Value> USES = read("uses.yaml");

    private Help() {}

    private static Map<String, Value> read(String name) {
        return YamlFile.parse(Resource.text(Help.class, name)).map();
    }

    public static CellOutput overview() {
        Multimap<String, String> names = LinkedHashMultimap.create();
        names.putAll("experiment", experiments());
        Registry.all().forEach(plugin -> names.put(plugin.kind().name(), plugin.name()));
        names.putAll("measure", MEASURES.keySet());
        return paragraph(
                        "For any of these, help(x) gives the settings or methods, and an example: help(Scanner.class), help(\"svm\"), help(\"hermes-table4\").")
                .and(table(new Columns<>("Classes", CLASSES.keySet())
                        .text("class", name -> name)
                        .text("is", name -> entry(name, "about"))
                        .table()))
                .and(table(new Columns<>("By name", names.asMap().entrySet())
                        .text("kind", Map.Entry::getKey)
                        .text("names", kind -> String.join(", ", kind.getValue()))
                        .table()));
    }

    /** Of a class, an object, a part, or the name of a class, part, measure or experiment. */
    public static CellOutput on(Object subject) {
        if (subject instanceof String name) {
            return named(name);
        } else if (subject instanceof SystemBuilder<?> system) {
            return CellOutput.system(system.part()).and(on(system.part()));
        } else if (subject instanceof Part<?> part) {
            return plugin(Registry.find(part.kind(), Value.of(part.name())), part.settings());
        }
        return type(subject instanceof Class<?> type ? type : subject.getClass());
    }

    private static CellOutput named(String given) {
        Set<String> known = new LinkedHashSet<>(experiments());
        known.addAll(Lists.transform(Registry.all(), Plugin::name));
        known.addAll(CLASSES.keySet());
        known.addAll(MEASURES.keySet());
        String name = Value.of(given).oneOf("name", known);
        if (MEASURES.containsKey(name)) {
            return paragraph(requireNonNull(MEASURES.get(name)).text());
        }
        if (experiments().contains(name)) {
            return experiment(name);
        }
        return Registry.all().stream()
                .filter(plugin -> plugin.name().equals(name))
                .map(plugin -> plugin(plugin, Map.of()))
                .reduce(CellOutput::and)
                .orElseGet(() -> paragraph(entry(name, "about") + " help(" + name + ".class) lists its methods.")
                        .and(example(entry(name, "example"))));
    }

    private static List<String> experiments() {
        return ExperimentFile.names(Folders.fromEnvironment().experiments());
    }

    private static String entry(String type, String key) {
        return requireNonNull(requireNonNull(CLASSES.get(type)).map().get(key)).text();
    }

    private static CellOutput example(String code) {
        return paragraph("For example:").and(code(code));
    }

    private static CellOutput experiment(String name) {
        Plan plan = ExperimentFile.named(name, Folders.fromEnvironment().experiments());
        String needs = plan.isBundled() ? "" : " It needs data that is not in the bundle; see docs/data.md.";
        return paragraph(plan.title())
                .and(paragraph(plan.about() + needs))
                .and(code(plan.tasks().stream().map(PlainValues::flow).collect(joining("\n\n"))))
                .and(example("Experiment.reproduce(\"" + plan.name() + "\")"));
    }

    private static CellOutput plugin(Plugin<?> plugin, Map<String, Object> values) {
        CellOutput about = paragraph("The " + plugin.kind().name() + " " + plugin.name() + ". " + plugin.description());
        Function<Setting<?>, Object> value =
                setting -> values.getOrDefault(setting.name(), requireNonNullElse(setting.fallback(), "(required)"));
        Table settings = new Columns<>("Settings, to change by with(name, value)", plugin.settings())
                .text("name", Setting::name)
                .text("value", value.andThen(PlainValues::flow))
                .text("meaning", Setting::help)
                .table();
        return (settings.isEmpty() ? about : about.and(table(settings)))
                .and(example(use(plugin).replace("NAME", plugin.name())));
    }

    private static String use(Plugin<?> plugin) {
        Value ofItsKind = USES.getOrDefault(plugin.kind().name(), Value.of("NAME"));
        return ViewKind.of(plugin)
                .map(kind -> USES.get(kind.type().getSimpleName()))
                .orElse(ofItsKind)
                .text();
    }

    private static CellOutput type(Class<?> type) {
        String name = type.getSimpleName();
        Set<String> methods = new TreeSet<>();
        for (Method method : type.getMethods()) {
            if (!method.isSynthetic()
                    && !Set.of("equals", "hashCode", "toString").contains(method.getName())
                    && !method.getDeclaringClass().equals(Object.class)) {
                String parameters = Arrays.stream(method.getParameters())
                        .map(parameter -> describe(parameter, type))
                        .collect(joining(", ", "(", ")"));
                methods.add((Modifier.isStatic(method.getModifiers()) ? name + "." : ".") + method.getName()
                        + parameters + " gives " + shortName(method.getGenericReturnType(), type));
            }
        }
        CellOutput listed = code(String.join("\n", methods));
        return CLASSES.containsKey(name)
                ? paragraph(entry(name, "about")).and(listed).and(example(entry(name, "example")))
                : paragraph(type.getName()).and(listed);
    }

    private static String describe(Parameter parameter, Class<?> in) {
        String type = shortName(parameter.getParameterizedType(), in);
        return (parameter.isVarArgs() ? type.replaceFirst("\\[]$", "...") : type)
                + (parameter.isNamePresent() ? " " + parameter.getName() : "");
    }

    /** A type as it is in a class, without packages. */
    private static String shortName(Type type, Class<?> in) {
        String qualified = TypeToken.of(in).resolveType(type).getType().getTypeName();
        return qualified.replaceAll("\\b(?:[a-z]\\w*\\.)+", "").replace('$', '.');
    }
}
