package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.io.Checksums;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    @TempDir
    Path folder;

    private Path zip;

    @BeforeEach
    void pack() throws IOException {
        zip = folder.resolve("mine.zip");
        Path file = Files.writeString(
                folder.resolve("mine.yaml"), "dataset: supplements\nsystems: [local]\nsplits: [within-project]\n");
        assertThat(Run.of("pack", file, "--out", zip).status()).isZero();
    }

    private void edit(String name, UnaryOperator<String> change) throws IOException {
        try (var inside = FileSystems.newFileSystem(zip)) {
            Path file = inside.getPath("mine-replication", name);
            Files.writeString(file, change.apply(Files.readString(file)));
        }
    }

    /** Gives a file the checksum that it has now. */
    private void sign(String name) throws IOException {
        String sum;
        try (var inside = FileSystems.newFileSystem(zip)) {
            sum = Checksums.of(List.of(inside.getPath("mine-replication", name)));
        }
        edit("SHA256SUMS", text -> text.replaceAll(".*  " + name + "\n", "") + sum + "  " + name + "\n");
    }

    @Test
    void aSystemThatReadsNoIssuesCanBePacked() throws IOException {
        Path file = Files.writeString(
                folder.resolve("mine.yaml"),
                "dataset: sap\nsystems: [{use: sabetta, views: [message]}]\nsplits: [{use: random, folds: 2}]");

        assertThat(Run.of("pack", file, "--out", zip).err()).contains("Wrote");
    }

    @Test
    void eachFigureIsReportedAsMatchingOrNot() throws IOException {
        assertThat(Run.of("rerun", zip).out())
                .contains("matches  supplements all local within-project f1: 0.43", "same results");

        edit("results/mine/summary.csv", text -> text.replaceFirst(",f1,0\\.\\d+", ",f1,0.99"));
        assertThat(Run.of("rerun", zip).err()).contains("summary.csv is missing or has been changed");

        edit("SHA256SUMS", text -> text.replaceAll(".*mine/summary.csv\n", ""));
        assertThat(Run.of("rerun", zip).err()).contains("summary.csv has no checksum");

        sign("results/mine/summary.csv");
        Run run = Run.of("rerun", zip);
        assertThat(run.out())
                .contains("DIFFERS  supplements all local within-project f1: was 0.99, is 0.43", "matches  ");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        edit("archive.json", text -> text.replace("1", "2"));
        sign("archive.json");

        assertThat(Run.of("rerun", zip).err()).contains("archive has format 2");
    }

    @Test
    void nothingIsUnpackedOutsideTheArchivesFolder() throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("top/" + folder.resolve("escaped")));
        }

        assertThat(Run.of("rerun", zip).err()).contains("outside its folder");
        assertThat(folder.resolve("escaped")).doesNotExist();
    }

    @Test
    void aFileThatAPartReadsIsPacked() throws IOException {
        Files.writeString(folder.resolve("mine.jsonl"), """
    {"repo": "shop", "id": "aaaaaaa", "label": true, "message": "One", "time": "2020-01-01T00:00:00Z", "files": []}
    {"repo": "shop", "id": "bbbbbbb", "label": false, "message": "Two", "time": "2020-01-01T00:00:00Z", "files": []}
    """);
        Path scores =
                Files.writeString(folder.resolve("tool.csv"), "repo,commit,score\nshop,aaaaaaa,1\nshop,bbbbbbb,0\n");
        Path file = Files.writeString(
                folder.resolve("mine.yaml"),
                "dataset: {use: own, commits: mine.jsonl}\nsystems: [{use: scores, file: tool.csv}]\nsplits: [whole]");
        assertThat(Run.of("pack", file, "--out", zip).err()).contains("Wrote");
        Files.delete(scores);

        assertThat(Run.of("rerun", zip).out())
                .contains("scores whole f1: 1", "same results")
                .doesNotContain("tool.csv");
    }
}
