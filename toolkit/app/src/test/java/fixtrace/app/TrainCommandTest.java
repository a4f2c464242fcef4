package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.example.ExampleProject;
import fixtrace.scan.Finding;
import fixtrace.scan.Scan;
import fixtrace.scan.Scanner;
import fixtrace.scan.Supplements;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Features;
import fixtrace.supbc.Pair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainCommandTest {
    private static final String EXAMPLE = ExampleProject.folder().toString();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"detector, advisories", "finder, follow-ups"})
    void withNoOptionsItAsksForTheShippedModelsData(String kind, String data) throws IOException {
        Run run = Run.apart(folder, List.of(), "train", kind, "model.json.gz");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("./fixtrace data get " + data);
    }

    @Test
    void anotherSystemLearnsFromThePapersDataAndAScannerTakesItsFile() {
        String file = folder.resolve("detector.json.gz").toString();
        assertThat(Run.of("train", "detector", file, "--system", "sabetta").status())
                .isZero();

        Scan own = Scanner.standard().withDetector(file).top(3).scan(EXAMPLE);
        Scan shipped = Scanner.standard().top(3).scan(EXAMPLE);

        assertThat(shipped.findings()).hasSize(3);
        assertThat(own.findings().get(0).scored().score())
                .isNotEqualTo(shipped.findings().get(0).scored().score());
        assertThat(own.findings().selectColumns("commit").stringColumn(0).asList())
                .isEqualTo(
                        own.findings().stream().map(it -> it.scored().commit()).toList());
        assertThat(own.table().rowCount()).isEqualTo(54);
    }

    @Test
    void aFinderOfDirectChildrenServesAScanAndASearch() {
        String file = folder.resolve("finder.json.gz").toString();
        assertThat(Run.of("train", "finder", file, "--dataset", "supplements").status())
                .isZero();

        Finding best = Scanner.standard()
                .withFinder(file)
                .top(1)
                .scan(EXAMPLE)
                .findings()
                .get(0);

        try (GitRepository repository = ExampleProject.open()) {
            String child = repository.resolve("its-child");
            assertThat(best.followUpIds()).startsWith(child);
            assertThat(Supplements.of(repository, "the-fix", file).judgements())
                    .filteredOn(it -> it.fix().equals(repository.resolve("the-fix")))
                    .singleElement()
                    .matches(it -> it.child().equals(child) && it.supplementary());
        }
    }

    @Test
    void aSavedFinderKeepsItsLatentSpaceAndReadsFileHistoriesBeyondTheRange() throws IOException {
        String file = folder.resolve("finder.json.gz").toString();
        String system = "{use: sup-2-plus-lsa, views: [co-change, fix-words, child-words]}";
        assertThat(Run.of("train", "finder", file, "--dataset", "supplements", "--system", system)
                        .status())
                .isZero();
        String fixes =
                Files.writeString(folder.resolve("fixes.csv"), "fix\nthe-fix\n").toString();

        List<String> written = new ArrayList<>();
        for (String range : List.of("its-child", "the-fix^..its-child")) {
            Path out = folder.resolve(written.size() + ".csv");
            Run run = Run.of(
                    "supplements",
                    EXAMPLE,
                    "--finder",
                    file,
                    "--fixes",
                    fixes,
                    "--rev",
                    range,
                    "--out",
                    out.toString());
            assertThat(run.status()).isZero();
            written.add(CsvFile.read(out, "score").get(0).get("score"));
        }

        assertThat(written.get(1)).isEqualTo(written.get(0));
        try (GitRepository repository = ExampleProject.open()) {
            assertThat(Features.coChange(Pair.in(repository, "the-fix", "its-child")))
                    .isPositive();
        }
    }
}
