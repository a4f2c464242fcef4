package fixtrace.source.file;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Strings;
import fixtrace.io.FileAccess;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.work.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads issues from our own JSON Lines and from trackers' exports. A file's name says which it is. */
public final class IssueFiles {
    private static final int FORMAT = 1;

    private IssueFiles() {}

    /** @param others the fields that are no part of the format */
    record Line(
            @Nullable Integer format,
            @Nullable String key,
            @Nullable String title,
            @Nullable String body,
            @Nullable List<String> comments,
            @Nullable String created,
            @Nullable String resolved,
            @JsonAnySetter Map<String, Object> others) {}

    record Written(int format, @JsonUnwrapped Issue issue) {}

    /** The issues of some files, and what the files lack or hold in vain. */
    public record Read(List<Issue> issues, List<String> warnings) {}

    /** An issue may be repeated, but not with other content. */
    public static Read read(List<Path> files, Workers workers) {
        Map<String, Integer> counts = new ConcurrentHashMap<>();
        List<List<Issue>> parts = workers.map(
                "reading issues", files, file -> read(file, warning -> counts.merge(warning, 1, Integer::sum)));
        List<String> warnings = new ArrayList<>();
        new TreeMap<>(counts).forEach((warning, count) -> warnings.add(count + " " + warning + "."));
        Map<String, Issue> issues = new LinkedHashMap<>();
        for (int i = 0; i < files.size(); i++) {
            if (parts.get(i).isEmpty()) {
                warnings.add(files.get(i).getFileName() + " is empty: it holds no issue.");
            }
            for (Issue issue : parts.get(i)) {
                Issue earlier = issues.putIfAbsent(issue.key(), issue);
                if (earlier != null && !earlier.equals(issue)) {
                    throw new InputException(files.get(i) + ": " + issue.key()
                            + " was already read with other content. Remove the outdated copy.");
                }
            }
        }
        return new Read(List.copyOf(issues.values()), warnings);
    }

    private static List<Issue> read(Path file, Consumer<String> warn) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        return switch (name.replaceAll("\\.gz$", "").replaceAll(".*\\.", "")) {
            case "jsonl", "ndjson" -> JsonLines.read(file, Line.class, line -> convert(line, warn));
            case "json" -> TrackerFormats.json(file, warn);
            case "xml" -> TrackerFormats.jiraXml(file, warn);
            case "csv", "tsv" -> TrackerFormats.jiraCsv(file, warn);
            default ->
                throw new InputException(file + " is not a file of issues by its name. Those end in .jsonl, .json,"
                        + " .xml or .csv, and may add .gz; move other files and folders away.");
        };
    }

    /** Writes issues as JSON Lines. */
    public static void write(Collection<Issue> issues, Path file) {
        JsonLines.write(file, out -> issues.forEach(issue -> out.accept(new Written(FORMAT, issue))));
    }

    /** Adds the issues that a source hands over to a file of ours, in place of any with the same keys. Only keys are held in memory. Returns how many it has. */
    public static int merge(Consumer<Consumer<Issue>> source, Path file) {
        Set<String> keys = new HashSet<>();
        JsonLines.write(file, out -> {
            Consumer<Issue> unlessWritten = issue -> {
                if (keys.add(issue.key())) {
                    out.accept(new Written(FORMAT, issue));
                }
            };
            source.accept(unlessWritten);
            if (Files.exists(file)) {
                JsonLines.forEach(file, Line.class, line -> unlessWritten.accept(convert(line, unused -> {})));
            }
        });
        return keys.size();
    }

    private static Issue convert(Line line, Consumer<String> warn) {
        FileAccess.checkFormat("the issue", requireNonNullElse(line.format(), FORMAT), FORMAT);
        for (String field : line.others().keySet()) {
            warn.accept("issues have the field '" + field
                    + "', which is not read (the fields are key, title, body, comments, created and resolved)");
        }
        List<String> comments = requireNonNullElse(line.comments(), List.of());
        return new Issue(
                JsonLines.required("'key'", line.key()).strip(),
                JsonLines.required("'title'", line.title()),
                requireNonNullElse(line.body(), ""),
                comments.stream().map(Strings::nullToEmpty).toList(),
                Times.parse(Strings.nullToEmpty(line.created())),
                Times.parse(Strings.nullToEmpty(line.resolved())));
    }
}
