package fixtrace.source.file;

import static fixtrace.source.file.JsonLines.required;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import fixtrace.io.FileAccess;
import fixtrace.io.Json;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.plugin.Value;
import fixtrace.source.git.Locations;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Commits as JSON Lines. Format 1 has the words of each change, and format 2 its lines. */
public final class CommitFile {
    private static final int FORMAT = 2;

    private CommitFile() {}

    /**
     * One line of the file.
     *
     * @param hasPatch false for {@code "files": null}. The commit then has no files, and may have no time: 1970 stands in.
     */
    public record Entry(Commit commit, Optional<Boolean> label, boolean hasPatch) {}

    record Line(
            int format,
            @Nullable String repo,
            @Nullable String id,
            @Nullable String label,
            @Nullable String message,
            @Nullable String time,
            @Nullable String author,
            @Nullable List<Change> files) {}

    /** It has either {@code hunks} or the four fields after them. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Change(
            @Nullable String path,
            @Nullable String oldPath,
            @Nullable String status,
            @Nullable List<Lines> hunks,
            @Nullable Integer additions,
            @Nullable Integer deletions,
            @Nullable String added,
            @Nullable String removed) {}

    record Lines(
            int oldStart,
            @Nullable List<String> removed,
            int newStart,
            @Nullable List<String> added,
            @Nullable List<String> before,
            @Nullable List<String> after,
            @Nullable String heading) {}

    public static List<Entry> read(Path file) {
        return JsonLines.read(file, Line.class, CommitFile::entry);
    }

    public static void write(List<Entry> entries, Path file) {
        JsonLines.write(file, out -> entries.forEach(entry -> out.accept(line(entry))));
    }

    private static Line line(Entry entry) {
        Commit commit = entry.commit();
        String label = entry.label().map(Object::toString).orElse(null);
        List<Change> files = entry.hasPatch() ? Lists.transform(commit.files(), CommitFile::written) : null;
        String time = commit.time().toString();
        return new Line(FORMAT, commit.repo(), commit.id(), label, commit.message(), time, commit.author(), files);
    }

    private static Change written(FileChange file) {
        if (!file.hasLines()) {
            return new Change(
                    file.path(), null, null, null, file.additions(), file.deletions(), file.added(), file.removed());
        }
        List<Lines> hunks = Lists.transform(file.hunks(), hunk -> Json.MAPPER.convertValue(hunk, Lines.class));
        String status = file.status().name().toLowerCase(Locale.ROOT);
        return new Change(file.path(), file.oldPath(), status, hunks, null, null, null, null);
    }

    private static Entry entry(Line line) {
        FileAccess.checkFormat("it", Math.max(1, line.format()), FORMAT);
        boolean hasPatch = line.files() != null;
        List<FileChange> files = new ArrayList<>();
        for (Change change : requireNonNullElse(line.files(), List.<Change>of())) {
            files.add(change(required("an entry of 'files'", change)));
        }
        Instant time = !hasPatch && line.time() == null
                ? Instant.EPOCH
                : required("'time'", Times.parse(Strings.nullToEmpty(line.time())));
        String repo = Locations.shown(required("'repo'", line.repo()));
        String id = required("'id'", line.id());
        String message = required("'message'", line.message());
        Commit commit = new Commit(repo, id, message, time, Strings.nullToEmpty(line.author()), files);
        Optional<Value> label = Optional.ofNullable(line.label()).map(Value::of);
        return new Entry(commit, label.map(Value::isYes), hasPatch);
    }

    private static FileChange change(Change change) {
        String path = required("'path'", change.path());
        if (change.hunks() == null) {
            return FileChange.ofWords(
                    path,
                    requireNonNullElse(change.additions(), 0),
                    requireNonNullElse(change.deletions(), 0),
                    required("'hunks' or 'added'", change.added()),
                    required("'removed'", change.removed()));
        }
        List<Hunk> hunks = new ArrayList<>();
        for (Lines hunk : change.hunks()) {
            required("an entry of 'hunks'", hunk);
            hunks.add(new Hunk(
                    hunk.oldStart(),
                    texts(hunk.removed()),
                    hunk.newStart(),
                    texts(hunk.added()),
                    texts(hunk.before()),
                    texts(hunk.after()),
                    Strings.nullToEmpty(hunk.heading())));
        }
        String oldPath = requireNonNullElse(change.oldPath(), path);
        if (change.status() == null) {
            return FileChange.of(path, oldPath, hunks);
        }
        String status = Value.of(change.status()).oneOf("status", List.of("added", "deleted", "renamed", "modified"));
        return FileChange.of(path, oldPath, FileChange.Status.valueOf(status.toUpperCase(Locale.ROOT)), hunks);
    }

    private static List<String> texts(@Nullable List<String> lines) {
        return lines == null ? List.of() : Lists.transform(lines, line -> required("a line's text", line));
    }
}
