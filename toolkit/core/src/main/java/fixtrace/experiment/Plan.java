package fixtrace.experiment;

import fixtrace.io.Text;
import fixtrace.plugin.Part;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An experiment as data: its tasks, and what to say about their scores. What the paper printed and what we expect
 * are only ever compared with scores.
 *
 * @param header the keys of the experiment file that belong to no task
 * @param base the folder that relative paths in it start from
 */
public record Plan(String name, Map<String, Value> header, List<Part<Task>> tasks, Path base) {
    static final List<String> HEADER = List.of("title", "about", "paper", "expect", "claims", "by", "show", "bundled");

    public Plan {
        header = Collections.unmodifiableMap(new LinkedHashMap<>(header));
        tasks = List.copyOf(tasks);
    }

    /** The file that it was read from, if any. */
    Optional<Path> file() {
        return tasks.get(0).writtenIn();
    }

    public String title() {
        return entry("title", name).text();
    }

    public String about() {
        return Redaction.of(entry("about", "").text().strip());
    }

    /** False if its data is too bulky for the bundle, and must be downloaded. */
    public boolean isBundled() {
        return entry("bundled", true).isYes();
    }

    /** Those under {@code paper} or {@code expect}. Each one's source is the value that it was given there. */
    List<Selector> selectors(String key) {
        return Selector.leaves("", entry(key, Map.of()));
    }

    /** A line for each score that is outside its range. A range has two ends, since a score that is too good means a leak. */
    List<String> unexpected(List<Score> scores) {
        List<String> lines = new ArrayList<>();
        for (Selector expected : selectors("expect")) {
            double[] range = range(expected.source());
            double value = expected.one(scores).value();
            if (Double.isNaN(value) || value < range[0] || value > range[1]) {
                String ends = PlainValues.number(range[0]) + " to " + PlainValues.number(range[1]);
                lines.add(Text.format("%s: %s is %.3f, outside the expected %s", name, expected, value, ends));
            }
        }
        return lines;
    }

    private static double[] range(Value written) {
        double[] ends = written.list().stream().mapToDouble(Value::number).toArray();
        if (ends.length != 2 || ends[0] > ends[1]) {
            throw written.error("expected a range from low to high, such as [0.67, 0.73]");
        }
        return ends;
    }

    List<Claim> claims() {
        return entry("claims", List.of()).list().stream()
                .map(claim -> Claim.read(claim, entry("by", "").text()))
                .toList();
    }

    public List<Display> displays() {
        List<Display> displays =
                entry("show", List.of()).list().stream().map(Display::read).toList();
        Display everything = new Display(Display.Form.TABLE, title(), Selector.of(""), "measure", "", false, "");
        return displays.isEmpty() ? List.of(everything) : displays;
    }

    public List<Display> tables() {
        return displays().stream()
                .filter(display -> display.form() == Display.Form.TABLE)
                .toList();
    }

    /** False if a lambda or an object of the caller's is among the parts. */
    public boolean isReplayable() {
        return tasks.stream().allMatch(Part::isReplayable);
    }

    /** Finds every mistake that can be found without data. */
    void check() {
        tasks.forEach(Part::get);
        selectors("paper").forEach(printed -> printed.source().number());
        about();
        isBundled();
        selectors("expect").forEach(expected -> range(expected.source()));
        claims();
        displays();
    }

    private Value entry(String key, Object fallback) {
        return header.getOrDefault(key, Value.of(fallback));
    }
}
