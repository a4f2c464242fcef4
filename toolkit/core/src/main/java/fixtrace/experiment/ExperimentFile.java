package fixtrace.experiment;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import fixtrace.io.YamlFile;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Value;
import fixtrace.source.file.DataFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Reads and writes experiments as YAML. The format is in docs/experiments.md. */
public final class ExperimentFile {
    private static final Pattern NAME = Pattern.compile("([\\p{L}\\p{N}][\\p{L}\\p{N} ._()+-]*)\\.(?i:ya?ml)");

    private ExperimentFile() {}

    /** Reads and checks a file. The experiment is named after it. */
    public static Plan read(Path file) {
        Value root = YamlFile.read(file);
        Matcher name = NAME.matcher(file.getFileName().toString());
        if (!name.matches()) {
            throw new InputException(file
                    + ": the file's name becomes a folder's. Use letters, digits and hyphens, and end it in .yaml.");
        }
        Path base = file.toAbsolutePath().resolveSibling("").normalize();
        return read(name.group(1), root, base);
    }

    /** Reads and checks an experiment under a name of the caller's choice. */
    public static Plan read(String name, Value root, Path base) {
        List<String> keys =
                Stream.concat(Plan.HEADER.stream(), Stream.of("tasks")).toList();
        Map<String, Value> entries = root.respelt(keys);
        Value list = entries.get("tasks");
        List<Part<Task>> tasks;
        if (list == null) {
            tasks = List.of(task(root, keys));
        } else {
            root.map(keys);
            tasks = list.list().stream().map(entry -> task(entry, List.of())).toList();
            if (tasks.isEmpty()) {
                throw list.error("'tasks' is empty. Give at least one.");
            }
        }
        Plan plan = new Plan(name, Maps.filterKeys(entries, Plan.HEADER::contains), tasks, base);
        plan.check();
        return plan;
    }

    private static Part<Task> task(Value value, List<String> otherKeys) {
        Value name = value.respelt(List.of("task")).getOrDefault("task", value.child("classify"));
        List<String> keys = new ArrayList<>(List.of("task"));
        keys.addAll(Registry.find(Task.KIND, name).settingNames());
        keys.addAll(otherKeys);
        Map<String, Value> entries = value.map(keys);
        entries.keySet().removeAll(otherKeys);
        entries.put("task", name);
        return Task.KIND.read(value.child(entries), "task");
    }

    /** The names of the experiments in a folder. */
    public static List<String> names(Path folder) {
        return List.copyOf(files(folder).keySet());
    }

    private static Map<String, Path> files(Path folder) {
        Map<String, Path> files = new LinkedHashMap<>();
        for (Path file : DataFiles.at(folder)) {
            Matcher name = NAME.matcher(file.getFileName().toString());
            if (name.matches() && files.put(name.group(1), file) != null) {
                throw new InputException(folder + " has two experiments named " + name.group(1) + ". Rename one.");
            }
        }
        return files;
    }

    /** Reads and checks all experiments in a folder. */
    public static List<Plan> all(Path folder) {
        return files(folder).values().stream().map(ExperimentFile::read).toList();
    }

    /** One of the experiments in a folder. */
    public static Plan named(String name, Path folder) {
        Map<String, Path> files = files(folder);
        return read(requireNonNull(files.get(Value.of(name).oneOf("experiment", files.keySet()))));
    }

    /** The experiment with every setting of its tasks written out, for others to read. */
    public static String yaml(Plan plan) {
        return yaml(plan, path -> PlainValues.path(plan.base(), path), Set.of());
    }

    /** The same, with other names for its paths. Those of the {@code partsFiles} are also found where they are mere text. */
    public static String yaml(Plan plan, Function<Path, String> names, Set<Path> partsFiles) {
        DumperOptions options = new DumperOptions();
        options.setWidth(120);
        return new Yaml(options).dump(Redaction.ofAll(plain(plan, names, partsFiles)));
    }

    /** The experiment on copies of some of its files. */
    public static Plan onCopies(Plan plan, Map<Path, Path> copies) {
        Object plain = plain(plan, path -> copies.getOrDefault(path, path).toString(), copies.keySet());
        return read(plan.name(), new Value(plain, plan.base().resolve(plan.name() + ".yaml"), 1), plan.base());
    }

    private static Object plain(Plan plan, Function<Path, String> names, Set<Path> partsFiles) {
        Map<String, Object> all = new LinkedHashMap<>(plan.header());
        List<Object> tasks = new ArrayList<>();
        for (Part<Task> task : plan.tasks()) {
            tasks.add(ImmutableMap.builder()
                    .put("task", task.name())
                    .putAll(task.settings())
                    .buildOrThrow());
        }
        all.put("tasks", tasks);
        Map<String, String> renamed = new HashMap<>();
        partsFiles.forEach(file -> renamed.put(file.toString(), names.apply(file)));
        return relocated(PlainValues.naming(names, all), plan.base(), renamed);
    }

    private static Object relocated(Object plain, Path base, Map<String, String> renamed) {
        if (plain instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, value) -> copy.put(key, key.equals("use") ? value : relocated(value, base, renamed)));
            return copy;
        }
        if (plain instanceof List<?> list) {
            return list.stream().map(value -> relocated(value, base, renamed)).toList();
        }
        String text = plain.toString();
        return renamed.getOrDefault(FilenameUtils.concat(base.toString(), Redaction.expanded(text)), text);
    }
}
