package fixtrace.store;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFolderTest {
    private static final String BUILD = "0123456789abcdef";
    private static final String STAGE = Stage.of("message counts", 1).fileName() + ".gz";

    @TempDir
    Path folder;

    private Path file(String name) {
        AtomicFile.write(folder.resolve(name), "work");
        return folder.resolve(name);
    }

    private void sweepYearsLater() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            all.forEach(path -> path.toFile().setLastModified(1_000_000_000_000L));
        }
        CacheFolder.ofThisBuild(folder);
    }

    @Test
    void anotherBuildsFilesGoOnceTheyAreOld() throws IOException {
        Path own = file(CacheFolder.ofThisBuild(folder).getFileName() + "/" + STAGE);
        Path stage = file(BUILD + "/" + STAGE);
        file(BUILD + "/" + BUILD + "/" + BUILD.repeat(4) + ".json.gz");
        CacheFolder.ofThisBuild(folder);
        assertThat(stage).exists();

        sweepYearsLater();

        assertThat(folder.resolve(BUILD)).doesNotExist();
        assertThat(own).exists();
    }

    @Test
    void aUsersFilesStayEvenInAFolderOfOurs() throws IOException {
        List<Path> mine = Stream.of(
                        "notes.txt", "mine/notes.txt", "mine/" + STAGE, BUILD + "/notes.gz", BUILD + "/saved/" + STAGE)
                .map(this::file)
                .toList();
        Path ours = file(BUILD + "/" + STAGE);

        sweepYearsLater();

        assertThat(mine).allMatch(Files::exists);
        assertThat(ours).doesNotExist();
    }

    @Test
    void noLinkIsFollowedOrDeleted() throws IOException {
        Path saved = file("saved/" + STAGE);
        Path link = Files.createSymbolicLink(folder.resolve(BUILD), folder.resolve("saved"));

        sweepYearsLater();

        assertThat(saved).exists();
        assertThat(link).isSymbolicLink();
    }
}
