package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.task.Training;
import fixtrace.io.AtomicFile;
import fixtrace.plugin.Value;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ManyRepositoriesTest {
    private static final int REPOSITORIES = 60;

    @TempDir
    Path root;

    /** Reading the two rows of a repository takes 3 MB of files, so those of all would fill the heap twice. */
    @Test
    void manyRepositoriesTrainInAHeapThatCannotHoldThemAll() throws IOException, InterruptedException {
        String bulk = ("x".repeat(999) + "\n").repeat(700);
        StringBuilder labels = new StringBuilder("repo,commit,label\n");
        for (int i = 0; i < REPOSITORIES; i++) {
            try (HistoryWriter writer = new HistoryWriter(root.resolve("clones/r" + i)).by("author" + i)) {
                String first = writer.commit(
                        "Begin", Map.of("A.java", bulk + "a\nb\nc\nd\n", "B.java", bulk + "e\nf\ng\nh\n"));
                String fix = writer.commit("Escape input", Map.of("A.java", bulk + "a\nb\nc\nescape();\n"), first);
                String other = writer.commit("Tidy layout", Map.of("B.java", bulk + "e\nf\ng\ndraw();\n"), fix);
                writer.branch("main", other);
                labels.append("r" + i + "," + fix + ",1\nr" + i + "," + other + ",0\n");
            }
        }
        AtomicFile.write(root.resolve("labels.csv"), labels.toString());
        Path log = root.resolve("log");

        int status = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx96m",
                        "-XX:ActiveProcessorCount=1",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ManyRepositoriesTest.class.getName(),
                        root.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();

        assertThat(log).content().contains("rows: " + 2 * REPOSITORIES);
        assertThat(status).isZero();
    }

    /** What runs in the small heap. */
    public static void main(String[] arguments) {
        Path root = Path.of(arguments[0]);
        var model = Training.system(
                Dataset.KIND.read(Value.of(Map.of("use", "own", "labels", root.resolve("labels.csv")))),
                Value.of("sabetta"),
                List.of(),
                new Workspace(MadeUpData.folders(root), false, Samples.WORKERS));
        System.out.println("rows: " + model.provenance().get("rows"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aRepositoryLetsGoOfItsPacksUntilItIsReadAgain() throws IOException, GitAPIException {
        int few = Runtime.getRuntime().availableProcessors() + 1;
        List<GitRepository> repositories = new ArrayList<>();
        for (int i = 0; i < few + 5; i++) {
            Path folder = root.resolve("r" + i);
            try (HistoryWriter writer = new HistoryWriter(folder)) {
                writer.branch("main", writer.commit("Begin", Map.of("a", "b\n")));
            }
            try (Git git = Git.open(folder.toFile())) {
                git.gc().call();
            }
            repositories.add(GitRepository.open(folder));
        }

        for (int round = 0; round < 2; round++) {
            assertThat(repositories)
                    .allMatch(repository -> repository.commit("HEAD").changedLines() == 1);
            assertThat(openFiles()).isBetween(1L, (long) few);
        }
        repositories.forEach(GitRepository::close);
        assertThat(openFiles()).isZero();
    }

    private long openFiles() throws IOException {
        Path real = root.toRealPath();
        try (Stream<Path> handles = Files.list(Path.of("/proc/self/fd"))) {
            return handles.filter(handle -> {
                        try {
                            return Files.readSymbolicLink(handle).startsWith(real);
                        } catch (IOException closedMeanwhile) {
                            return false;
                        }
                    })
                    .count();
        }
    }
}
