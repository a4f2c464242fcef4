package fixtrace.experiment;

import fixtrace.plugin.Part;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Value;
import java.nio.file.Path;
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

    /** Each selector's source is the value that the paper printed. */
    List<Selector> paper() {
        return Selector.leaves("", entry("paper", Map.of()));
    }

    List<Expectation> expectations() {
        return Selector.leaves("", entry("expect", Map.of())).stream()
                .map(Expectation::read)
                .toList();
    }

    List<Claim> claims() {
        return entry("claims", List.of()).list().stream()
                .map(claim -> Claim.read(claim, entry("by", "").text()))
                .toList();
    }

    public List<Display> displays() {
        List<Display> displays =
                entry("show", List.of()).list().stream().map(Display::read).toList();
        return displays.isEmpty() ? List.of(Display.everything(title())) : displays;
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
        paper().forEach(printed -> printed.source().number());
        about();
        isBundled();
        expectations();
        claims();
        displays();
    }

    private Value entry(String key, Object fallback) {
        return header.getOrDefault(key, Value.of(fallback));
    }
}
