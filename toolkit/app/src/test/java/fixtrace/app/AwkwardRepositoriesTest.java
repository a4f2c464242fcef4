package fixtrace.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.io.AtomicFile;
import fixtrace.learn.Example;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.TreeFormatter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each repository is given to scan, link and supplements. None of them may write to it. */
class AwkwardRepositoriesTest {
    private static final String CODE = "int size = 1;\nint limit = 2;\n";

    @TempDir
    Path folder;

    @TempDir
    Path outputs;

    private Path git;
    private HistoryWriter writer;
    private String root;
    private String fix;
    private String child;

    @BeforeEach
    void threeCommits() throws IOException {
        git = folder.resolve("work/.git");
        writer = new HistoryWriter(git);
        // New ids, which the cache has no scores for.
        root = writer.commit("Start in " + folder, Map.of("src/A.java", CODE));
        fix = writer.commit("A-1 Fix the overflow", Map.of("src/A.java", CODE + "check(size);\n"), root);
        child = writer.commit("Fix the overflow check", Map.of("src/A.java", CODE + "check(size, limit);\n"), fix);
        writer.branch("main", child);
    }

    @AfterEach
    void close() {
        writer.close();
    }

    /** What the three commands printed, by command. */
    private List<Run> runs(Path repo) throws IOException {
        Path issues = Files.writeString(outputs.resolve("issues.jsonl"), "{\"key\": \"A-1\", \"title\": \"Overflow\"}");
        Map<Path, String> before = snapshot();
        List<Run> runs = List.of(
                Run.of("scan", repo, "--out", outputs.resolve("scan.csv")),
                Run.of("link", "--commits", repo, "--issues", issues, "--out", outputs.resolve("link.csv")),
                Run.of("supplements", repo, "--out", outputs.resolve("supplements.csv")));
        assertThat(snapshot()).isEqualTo(before);
        return runs;
    }

    private Map<Path, String> snapshot() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.collect(toMap(
                    file -> file,
                    file -> file.toFile().lastModified() + " " + file.toFile().length()));
        }
    }

    /** Each commit's number of changed lines, once all three commands have found what they should. */
    private Map<String, Integer> lines(Path repo) throws IOException {
        assertThat(runs(repo))
                .allSatisfy(run -> assertThat(run.status()).as(run.err()).isZero());
        assertThat(column("link", "commit", "issue")).containsEntry(fix, "A-1");
        assertThat(column("supplements", "child", "fix")).containsEntry(child, fix);
        assertThat(column("link", "commit", "issue"))
                .containsOnlyKeys(column("scan", "commit", "lines").keySet());
        return Maps.transformValues(column("scan", "commit", "lines"), Integer::parseInt);
    }

    private Map<String, String> column(String command, String key, String column) {
        return CsvFile.read(outputs.resolve(command + ".csv"), key, column).stream()
                .collect(toMap(line -> line.get(key), line -> line.optional(column)));
    }

    private void assertUsual(Path repo) throws IOException {
        assertThat(lines(repo)).isEqualTo(Map.of(root, 2, fix, 1, child, 2));
        assertThat(column("supplements", "child", "supplementary")).containsEntry(child, "true");
    }

    private void assertAllSay(Path repo, int status, String... words) throws IOException {
        assertThat(runs(repo)).allSatisfy(run -> {
            assertThat(run.err()).contains(words);
            assertThat(run.status()).isEqualTo(status);
        });
    }

    private Dataset.Loaded labelled(String... rows) throws IOException {
        Path labels = Files.writeString(
                folder.resolve("labels.csv"), "repo,commit,label\n" + String.join(",1\n", rows) + ",0\n");
        return Datasets.own(labels.toString()).get().load(Workspace.standard());
    }

    private static void write(Path file, String text) {
        AtomicFile.write(file, text);
    }

    private String tip(Map<String, String> files) throws IOException {
        String tip = writer.commit("Tidy up", files, child);
        writer.branch("main", tip);
        return tip;
    }

    @Test
    void bare() throws IOException {
        assertUsual(git);
    }

    @Test
    void aSubfolderOfAWorkingTree() throws IOException {
        write(git.resolve("config"), "[core]\nbare = false\n");
        assertUsual(Files.createDirectories(folder.resolve("work/src")));
    }

    @Test
    void aLinkedWorktreeHasItsOwnHead() throws IOException {
        writer.branch("side", child);
        writer.branch("main", root);
        Path own = git.resolve("worktrees/linked");
        write(git.resolve("config"), "[core]\nbare = false\n");
        write(own.resolve("HEAD"), "ref: refs/heads/side\n");
        write(own.resolve("commondir"), "../..\n");
        write(own.resolve("gitdir"), folder.resolve("linked/.git") + "\n");
        write(folder.resolve("linked/.git"), "gitdir: " + own + "\n");

        assertUsual(folder.resolve("linked"));
        assertUsual(Files.createDirectories(folder.resolve("linked/src")));

        write(git.resolve("config"), "[core]\nrepositoryformatversion = 1\n[extensions]\nrefstorage = reftable\n");
        assertAllSay(folder.resolve("linked"), 2, "linked worktree", "--rev");
    }

    @Test
    void reftable() throws IOException {
        try (var repository = new FileRepository(git.toFile())) {
            repository.convertRefStorage("reftable", false, false);
        }
        assertUsual(git);
    }

    @Test
    void shallow() throws IOException {
        write(git.resolve("shallow"), fix + "\n");

        assertThat(runs(git)).allMatch(run -> run.status() == 0);
        assertThat(column("scan", "commit", "lines")).isEqualTo(Map.of(fix, "0", child, "2"));
        assertAllSay(git, 0, "shallow", "git fetch --unshallow");
    }

    @Test
    void blobless() throws IOException {
        String blob = new ObjectInserter.Formatter()
                .idFor(Constants.OBJ_BLOB, CODE.getBytes(UTF_8))
                .name();
        Files.delete(git.resolve("objects").resolve(blob.substring(0, 2)).resolve(blob.substring(2)));
        write(
                git.resolve("config"),
                "[core]\nrepositoryformatversion = 1\nbare = true\n[extensions]\npartialclone = origin\n");

        assertThat(lines(git)).isEqualTo(Map.of(root, 0, fix, 0, child, 2));
        assertAllSay(git, 0, "partial", "without --filter");
        assertThat(labelled("work/.git," + fix, "work/.git," + child).notes())
                .anyMatch(note -> note.contains("line 2") && note.contains("partial"));
    }

    @Test
    void empty() throws IOException {
        new HistoryWriter(folder.resolve("empty")).close();
        assertAllSay(folder.resolve("empty"), 2, "no commit at HEAD", "--rev");
    }

    @Test
    void sha256() throws IOException {
        write(
                git.resolve("config"),
                "[core]\nrepositoryformatversion = 1\nbare = true\n[extensions]\nobjectformat = sha256\n");
        assertAllSay(git, 2, "SHA-256", "git fast-export");
    }

    @Test
    void anOctopusMergeOfOrphanBranches() throws IOException {
        String one = writer.commit("Pages", Map.of("index.html", "page\n"));
        String other = writer.commit("Wiki", Map.of("Home.md", "wiki\n"));
        writer.branch("main", writer.commit("Merge three", Map.of(), child, one, other));

        assertThat(lines(git)).isEqualTo(Map.of(root, 2, fix, 1, child, 2, one, 1, other, 1));
    }

    @Test
    void renamesBinaryFilesAndLineEndsChangeNoLines() throws IOException {
        String converted = (CODE + "check(size, limit);\n").replace("\n", "\r\n");
        String tip = tip(Map.of("src/A.java", "", "src/B.java", converted, "logo.png", "PNG\0\0"));

        assertThat(lines(git)).containsEntry(tip, 0);
        assertThat(column("scan", "commit", "unread")).containsEntry(tip, "1 binary");
    }

    @Test
    void twoThousandMovedFiles() throws IOException {
        Map<String, String> added = new HashMap<>();
        Map<String, String> moved = new HashMap<>();
        for (int i = 0; i < 2000; i++) {
            added.put("old/F" + i, "line " + i + "\n");
            moved.putAll(Map.of("old/F" + i, "", "new/F" + i, "line " + i + "\n"));
        }
        String move = writer.commit("Move", moved, tip(added));
        writer.branch("main", move);

        assertThat(lines(git)).containsEntry(move, 0);
    }

    @Test
    void sixtyMegabytes() throws IOException {
        String tip = tip(Map.of("dump.sql", "insert into t;\n".repeat(4_000_000), "README", "A dump.\n"));

        assertThat(lines(git)).containsEntry(tip, 1);
        assertThat(column("scan", "commit", "unread")).containsEntry(tip, "1 too large");
    }

    @ParameterizedTest
    @CsvSource({
        "ISO-8859-1, ISO-8859-1, Größe",
        "Shift_JIS, Shift_JIS, 修正",
        "ISO-8859-1, '', Größe",
        "UTF-8, no-such-encoding, Größe"
    })
    void otherEncodings(Charset charset, String declared, String subject) throws IOException {
        String tip;
        try (var repository = new FileRepository(git.toFile());
                ObjectInserter inserter = repository.newObjectInserter()) {
            var tree = new TreeFormatter();
            tree.append(
                    subject.getBytes(charset),
                    FileMode.REGULAR_FILE,
                    inserter.insert(Constants.OBJ_BLOB, (subject + "\n").getBytes(charset)));
            String person = "A <a@example.org> 1700000000 +0000";
            tip = inserter.insert(
                            Constants.OBJ_COMMIT,
                            "tree %s\nparent %s\nauthor %s\ncommitter %s\n%s\n%s\n"
                                    .formatted(
                                            inserter.insert(tree).name(),
                                            child,
                                            person,
                                            person,
                                            declared.isEmpty() ? "" : "encoding " + declared + "\n",
                                            subject)
                                    .getBytes(charset))
                    .name();
        }
        writer.branch("main", tip);

        assertThat(lines(git)).containsEntry(tip, 4);
        assertThat(column("scan", "commit", "subject")).containsEntry(tip, subject);
    }

    @Test
    void oneRepositorySpeltTwoWaysIsOneProject() throws IOException {
        assertThat(labelled("work/.git," + fix, "./work/.git/," + child).examples())
                .extracting(Example::project)
                .containsExactly("work/.git", "work/.git");
    }

    @Test
    void aLabelledCommitThatNoBranchReaches() throws IOException {
        writer.branch("main", root);

        Path pairs = Files.writeString(
                folder.resolve("pairs.csv"), "fix,child\n" + fix + "," + child.toUpperCase(Locale.ROOT));

        assertThat(labelled("work/.git," + fix, "work/.git," + child).examples())
                .hasSize(2);
        assertThat(Run.of("supplements", git, "--pairs", pairs).err()).contains("1 of 1 pairs");
        assertThat(Run.of("scan", git, "--rev", child).err()).contains("3 commits");
    }

    /** Each of these would leave a file in the repository, which {@link #runs} would notice. */
    @Test
    void nothingInTheConfigurationHooksOrAttributesIsExecuted() throws IOException {
        Path script = git.resolve("hooks/reference-transaction");
        write(script, "#!/bin/sh\ntouch '" + folder.resolve("executed") + "'\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        write(git.resolve("info/attributes"), "* diff=x filter=x\n");
        write(git.resolve("config"), """
                [core]
                bare = false
                fsmonitor = SCRIPT
                pager = SCRIPT
                [diff]
                external = SCRIPT
                [diff "x"]
                textconv = SCRIPT
                [filter "x"]
                clean = SCRIPT
                smudge = SCRIPT
                """.replace("SCRIPT", script.toString().replace('\\', '/')));

        assertUsual(folder.resolve("work"));
    }
}
