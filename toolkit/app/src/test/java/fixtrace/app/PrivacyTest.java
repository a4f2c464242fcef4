package fixtrace.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.io.AtomicFile;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.XZInputStream;

/** Ada works in her home folder, on a private repository. What she hands on tells neither of those, nor her passwords. */
class PrivacyTest {
    private static final String[] PRIVATE = {"ada-lovelace", "s3cret", "t0ken", "zebrafish"};

    @TempDir
    static Path root;

    private static Path home;

    @BeforeAll
    static void writeHerFiles() throws IOException {
        home = root.resolve("ada-lovelace");
        StringBuilder labels = new StringBuilder("repo,commit,label,subject\n");
        StringBuilder scores = new StringBuilder("Scores of zebrafish\nrepo,commit,score,subject\n");
        StringBuilder links = new StringBuilder("repo,commit,issue,why\n");
        try (HistoryWriter history = new HistoryWriter(home.resolve("clones/shop"))) {
            String last = history.commit("Start", Map.of("a.py", ""));
            for (char c = 'a'; c <= 'l'; c++) {
                String word = String.valueOf(c).repeat(4);
                String subject = (c % 2 == 0 ? "Fix injection in zebrafish " : "Add zebrafish view ") + word;
                last = history.commit(subject + " SHOP-1", Map.of(word + ".py", "zebrafish(" + word + ")"), last);
                labels.append("shop,%s,%s,%s\n".formatted(last, c % 2 == 0, subject));
                scores.append("https://ada:s3cret@git.invalid/shop,%s,-0.%s,%s\n".formatted(last, c % 7, subject));
                links.append("shop,%s,SHOP-1,%s\n".formatted(last, subject));
            }
            history.branch("main", last);
        }
        Files.createDirectories(home.resolve("clones/empty"));
        labels.append("https://t0ken@git.invalid/shop,not-an-id,true,\nempty,abcdef1,true,\n");
        AtomicFile.write(home.resolve("data/labels.csv"), labels.toString());
        AtomicFile.write(home.resolve("data/scores.csv"), scores.toString());
        AtomicFile.write(home.resolve("data/links.csv"), links.toString());
        AtomicFile.write(
                home.resolve("data/issues.jsonl"), "{\"key\": \"SHOP-1\", \"title\": \"The zebrafish leaks\"}\n");
        AtomicFile.write(home.resolve("study/mine.yaml"), """
                about: From https://ada:s3cret@git.invalid/shop
                tasks:
                  - dataset: {use: own, labels: ../data/labels.csv, clones: HOME/clones, issues: ~/data/issues.jsonl}
                    systems:
                      sabetta: sabetta
                      tool: {use: scores, file: HOME/data/scores.csv, threshold: -0.3}
                    splits: [{use: random, folds: 2}]
                  - task: link
                    links: {use: own, commits: "file://HOME/clones/shop", issues: ../data/issues.jsonl}
                    linkers: [{use: recorded, file: ../data/links.csv}]
                """.replace("HOME", home.toString()));
    }

    private static Run ada(Object... arguments) throws IOException {
        Run run = Run.apart(home, List.of(), arguments);
        assertThat(run.status()).as(run.err() + run.out()).isZero();
        return run;
    }

    /** All that lies at a path, unpacked. */
    private static String contents(Path path) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> tree = Files.walk(path)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                String name = file.getFileName().toString();
                try (InputStream raw = Files.newInputStream(file)) {
                    InputStream plain = name.endsWith(".xz")
                            ? new XZInputStream(raw)
                            : name.endsWith(".gz") ? new GZIPInputStream(raw) : raw;
                    all.append(name).append(new String(plain.readAllBytes(), ISO_8859_1));
                }
            }
        }
        return all.toString();
    }

    @Test
    void anArchiveRerunsForSomeoneElseAndHasTheFiguresOfARun() throws IOException {
        ada("pack", "study/mine.yaml", "--out", "mine.zip");
        ada("run", "study/mine.yaml", "--out", "compared");

        try (var zip = FileSystems.newFileSystem(home.resolve("mine.zip"))) {
            assertThat(contents(zip.getPath("/")))
                    .contains("links.csv")
                    .doesNotContain(PRIVATE)
                    .doesNotContain("~/data");
            assertThat(Files.readString(zip.getPath("mine-replication/results/summary.csv")))
                    .isEqualTo(Files.readString(home.resolve("compared/summary.csv")));
        }
        assertThat(Run.of("rerun", home.resolve("mine.zip")).out())
                .contains("same results")
                .doesNotContain("absent");
    }

    @Test
    void resultsStillFindTheirInputs() throws IOException {
        ada("run", "study/mine.yaml", "--out", "results");

        assertThat(contents(home.resolve("results")))
                .contains("~/data/labels.csv")
                .doesNotContain("ada-lovelace", "s3cret", "t0ken");
        assertThat(ada("rerun", "results").out()).contains("same results").doesNotContain("absent");
    }

    @Test
    void aModelAndAScansPageNameNoHomeFolder() throws IOException {
        String dataset = "{use: own, labels: data/labels.csv, clones: clones}";
        ada("train", "detector", "shared/mine.json.gz", "--system", "sabetta", "--dataset", dataset);
        ada("scan", home.resolve("clones/shop"), "--out", "shared/scan.html");

        assertThat(contents(home.resolve("shared")))
                .contains("~/clones/shop", "Left out of labels.csv")
                .doesNotContain("ada-lovelace", "t0ken");
    }
}
