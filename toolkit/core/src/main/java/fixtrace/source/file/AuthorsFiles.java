package fixtrace.source.file;

import static fixtrace.source.file.TrackerFormats.text;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.plugin.Value;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** The files that HERMES's authors published: their datasets, and their corpus of JIRA tickets. */
public final class AuthorsFiles {
    private static final Pattern GITHUB_NUMBER = Pattern.compile("#\\d++");

    private AuthorsFiles() {}

    /** Passes on each commit of a dataset, in a text file or a zip of one, with the issues that they gave it, named or recovered. */
    public static void dataset(Path file, BiConsumer<CommitFile.Entry, List<Issue>> action) {
        forEachElement(file, record -> {
            CommitFile.Entry entry = commit(record, file);
            List<Issue> issues = new ArrayList<>();
            record.path("jira_ticket_list").forEach(ticket -> issues.add(ticket(ticket)));
            // Their GitHub issues carry no number. They are in the order of the message's references; any beyond those
            // get a key of ours.
            Commit commit = entry.commit();
            Stream<MatchResult> references =
                    GITHUB_NUMBER.matcher(commit.message()).results();
            Iterator<String> numbers =
                    references.map(MatchResult::group).distinct().iterator();
            for (JsonNode issue : record.path("github_issue_list")) {
                String number = numbers.hasNext() ? numbers.next() : "#" + commit.id() + "." + issues.size();
                String key = commit.repo() + number;
                issues.add(issue(key, issue, "title", "body", time(issue, "created_at"), "closed_at"));
            }
            action.accept(entry, issues);
        });
    }

    /** Passes on each ticket of a part of the corpus: arrays of tickets, each as JSON in a string, among nulls. */
    public static void tickets(Path file, Consumer<Issue> action) {
        forEachElement(file, element -> {
            JsonNode ticket = element.isTextual() ? Json.MAPPER.readTree(element.asText()) : element;
            if (!ticket.isNull()) {
                action.accept(ticket(ticket));
            }
        });
    }

    /** Reads the JSON array in a file, or those of the text files in a zip, one element at a time. */
    private static void forEachElement(Path file, IOConsumer<JsonNode> action) {
        if (!file.toString().endsWith(".zip")) {
            TextFile.readPublished(file, reader -> {
                MappingIterator<JsonNode> elements =
                        Json.MAPPER.readerFor(JsonNode.class).readValues(reader);
                while (elements.hasNextValue()) {
                    action.accept(elements.nextValue());
                }
                return file;
            });
            return;
        }
        try (var archive = FileSystems.newFileSystem(file);
                Stream<Path> entries = Files.walk(archive.getPath("/"))) {
            entries.filter(entry -> entry.toString().endsWith(".txt")
                            && !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .forEach(entry -> forEachElement(entry, action));
        } catch (IOException e) {
            throw new InputException("Cannot open the archive " + file + " (" + e.getMessage() + "). Get it again.", e);
        }
    }

    private static CommitFile.Entry commit(JsonNode record, Path file) {
        if (!record.hasNonNull("commit_id") || !record.hasNonNull("repo") || !record.hasNonNull("label")) {
            throw new InputException(file + " is not the HERMES dataset: a record lacks repo, commit_id or label."
                    + " Give full_dataset_with_all_features.txt.");
        }
        JsonNode commit = record.path("commit");
        Instant time = Times.parse(text(commit.path("created_date")));
        List<FileChange> files = new ArrayList<>();
        for (JsonNode change : commit.path("files")) {
            String path = change.path("file_name").asText();
            String patch = text(change.path("patch"));
            files.add(FileChange.of(path, path, List.of(new Hunk(0, side(patch, "-"), 0, side(patch, "+")))));
        }
        String repo = record.path("repo").asText().replaceAll("^https?://[^/]+/|(\\.git)?/?$", "");
        String message = text(record.path("commit_message"));
        String id = record.path("commit_id").asText();
        Commit read = new Commit(repo, id, message, requireNonNullElse(time, Instant.EPOCH), "", files);
        boolean label = Value.of(record.path("label").asText()).isYes();
        return new CommitFile.Entry(read.withoutLines(), Optional.of(label), commit.has("files") && time != null);
    }

    private static List<String> side(String patch, String sign) {
        Stream<String> signed = patch.lines().filter(line -> line.startsWith(sign));
        return signed.map(line -> line.substring(1)).toList();
    }

    /** Their crawler overwrote a ticket's {@code created_at} with the time of each comment, so it holds only where there is none. */
    private static Issue ticket(JsonNode ticket) {
        String key = JsonLines.required("a ticket's 'name'", ticket.path("name").textValue());
        Instant created = ticket.path("comments").isEmpty() ? time(ticket, "created_at") : null;
        return issue(key, ticket, "summary", "description", created, "resolution_date");
    }

    private static Issue issue(
            String key, JsonNode issue, String title, String body, @Nullable Instant created, String closed) {
        List<String> comments = TrackerFormats.bodies(issue.path("comments"));
        return new Issue(key, text(issue.path(title)), text(issue.path(body)), comments, created, time(issue, closed));
    }

    /** Python wrote an absent time as {@code None}. */
    private static @Nullable Instant time(JsonNode issue, String field) {
        String time = text(issue.path(field));
        return time.equals("None") ? null : Times.parse(time);
    }
}
