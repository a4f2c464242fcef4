package fixtrace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import fixtrace.experiment.Folders;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.io.Json;
import fixtrace.io.Text;
import fixtrace.model.Commit;
import fixtrace.source.file.CommitFile;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;

/** A folder of source data in which fixes mostly speak of escaping input, and other commits of tidying. */
public final class MadeUpData {
    private static final List<String> FIX = List.of("escape", "attack", "validate", "overflow", "input", "parser");
    private static final List<String> OTHER = List.of("tidy", "rename", "format", "release", "input", "parser");

    private MadeUpData() {}

    public static Folders folders(Path root) {
        return new Folders(
                root.resolve("home"), root.resolve("cache"), root.resolve("data"), root.resolve("clones"), false);
    }

    public static void write(Path data, long seed) throws IOException {
        Random random = new Random(seed);
        List<Object> commits = new ArrayList<>();
        List<Object> issues = new ArrayList<>();
        for (int i = 0; i < 240; i++) {
            boolean fix = i % 4 == 0;
            String key = "P" + "ABCDE".charAt(i % 5) + "-" + i;
            commits.add(Map.of(
                    "repo",
                    "acme/p" + i % 5,
                    "id",
                    Text.format("%040x", i),
                    "label",
                    fix,
                    "time",
                    Samples.START.plus(Duration.ofDays(i)).toString(),
                    "message",
                    (i % 3 == 0 ? key + " " : "") + words(random, fix),
                    "files",
                    List.of(Map.of(
                            "path",
                            "src/Main.java",
                            "additions",
                            1 + i % 7,
                            "deletions",
                            1,
                            "added",
                            words(random, fix) + " name" + i + " own" + i,
                            "removed",
                            "old"))));
            issues.add(Map.of("key", key, "title", words(random, fix), "body", "about name" + i));
        }
        write(data.resolve("sap-commits.jsonl.gz"), commits);
        write(data.resolve("issues/part.jsonl.gz"), issues);
    }

    /** Stands in for 'data get advisories --small'. One repository gives its commits, which differ only in their messages. Returns their ids. */
    public static Set<String> writeAdvisories(Folders folders, UnaryOperator<String> messageOfId) {
        List<Advisories.Repository> small = new Advisories(true, false).repositories();
        for (Advisories.Repository repository : small) {
            List<CommitFile.Entry> entries = new ArrayList<>();
            for (String id : repository.equals(small.get(0)) ? repository.rows().keySet() : Set.<String>of()) {
                Commit commit = new Commit(
                        repository.name(),
                        id,
                        messageOfId.apply(id),
                        Samples.START,
                        "ada",
                        List.of(Samples.adding("a.c", "a();")));
                entries.add(new CommitFile.Entry(commit, Optional.empty(), true));
            }
            CommitFile.write(
                    entries,
                    folders.cache()
                            .resolve("commits/advisories/" + repository.name().replace('/', '+') + ".jsonl.gz"));
        }
        return small.get(0).rows().keySet();
    }

    private static String words(Random random, boolean fix) {
        return random.ints(4, 0, FIX.size())
                .mapToObj(word -> (fix == (random.nextInt(8) > 0) ? FIX : OTHER).get(word))
                .collect(joining(" "));
    }

    private static void write(Path file, List<Object> records) throws IOException {
        Files.createDirectories(file.getParent());
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(file)), UTF_8)) {
            for (Object record : records) {
                out.write(Json.MAPPER.writeValueAsString(record) + "\n");
            }
        }
    }
}
