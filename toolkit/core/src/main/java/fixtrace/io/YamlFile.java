package fixtrace.io;

import com.google.common.base.Throwables;
import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads YAML as text, lists and maps that know their lines. It builds no other objects, whatever the tags say. */
public final class YamlFile {
    private static final int MAX_CHARACTERS = 1_000_000;
    private static final int MAX_DEPTH = 30;
    private static final int MAX_VALUES = 100_000;

    private final @Nullable Path file;
    private int values;

    private YamlFile(@Nullable Path file) {
        this.file = file;
    }

    public static Value read(Path file) {
        return read(file, file);
    }

    /** Reads a value given in code or on the command line, such as {@code {use: bert, characters: 500}}. */
    public static Value parse(String text) {
        try {
            Node root = limited().compose(new StringReader(text));
            return root == null ? Value.of("") : new YamlFile(null).convert(root, root, 0);
        } catch (YAMLException e) {
            String problem = String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " ");
            throw new InputException("Expected a name, or YAML such as {use: NAME, setting: value}: " + problem, e);
        }
    }

    private static Yaml limited() {
        LoaderOptions limits = new LoaderOptions();
        limits.setCodePointLimit(MAX_CHARACTERS);
        limits.setNestingDepthLimit(MAX_DEPTH);
        return new Yaml(limits);
    }

    /** Reads a copy of the file {@code original}, so that its relative paths mean what they did there. */
    public static Value read(Path file, Path original) {
        Node root = TextFile.read(file, reader -> {
            try {
                return limited().compose(reader);
            } catch (MarkedYAMLException e) {
                Mark from = e.getContext() == null ? null : e.getContextMark();
                String context = from == null ? "" : " (" + e.getContext() + " from line " + (from.getLine() + 1) + ")";
                String place = file + ":" + (e.getProblemMark().getLine() + 1);
                String remedy = ". Check the indentation, brackets and quotes there.";
                throw new InputException(place + ": not valid YAML: " + e.getProblem() + context + remedy, e);
            } catch (YAMLException e) {
                Throwables.throwIfInstanceOf(Throwables.getRootCause(e), IOException.class);
                String remedy = " The file must be UTF-8 text within the limits in docs/data.md.";
                throw new InputException(file + ": not usable as YAML: " + e.getMessage() + remedy, e);
            }
        });
        if (root == null) {
            throw new InputException(file + ":1: the file is empty. docs/experiments.md shows what it needs.");
        }
        return new YamlFile(original).convert(root, root, 0);
    }

    /** {@code place} is the key of a map's value, since that is the line a reader would look for. */
    private Value convert(Node node, Node place, int depth) {
        Value here = new Value("", file, place.getStartMark().getLine() + 1);
        if (++values > MAX_VALUES || depth > MAX_DEPTH) {
            throw here.error("aliases expand to more than " + MAX_VALUES + " values or " + MAX_DEPTH
                    + " levels. Write the values out.");
        }
        if (node instanceof SequenceNode sequence) {
            return here.child(sequence.getValue().stream()
                    .map(element -> convert(element, element, depth + 1))
                    .toList());
        }
        if (node instanceof MappingNode mapping) {
            Map<String, Value> entries = new LinkedHashMap<>();
            for (NodeTuple entry : mapping.getValue()) {
                Value key = convert(entry.getKeyNode(), entry.getKeyNode(), depth + 1);
                if (entries.put(key.text(), convert(entry.getValueNode(), entry.getKeyNode(), depth + 1)) != null) {
                    throw key.error("the key '" + key.text() + "' is given twice. Remove one.");
                }
            }
            return here.child(entries);
        }
        return here.child(((ScalarNode) node).getValue());
    }
}
