package fixtrace.app;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.example.ExampleProject;
import fixtrace.source.file.CsvFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SupplementsCommandTest {
    private static final Path EXAMPLE = ExampleProject.folder();

    @TempDir
    Path folder;

    @Test
    void itTrainsOnPullRequestsAndFollowsAChain() {
        Run run = Run.of("supplements", EXAMPLE, "--finder", "paper");
        assertThat(run.err()).contains("sup-2, trained on 24 relevant and 24 irrelevant pairs");
        assertThat(run.out())
                .containsSubsequence(
                        "Fix path check",
                        "+ ",
                        "Resolve symbolic links",
                        "removes 1 line that the fix added",
                        "+ ",
                        "handle missing files")
                .doesNotContain("Describe installation");
    }

    @Test
    void withoutPullRequestsOnlyThePapersAdviceFallsBack() {
        Run run = Run.of("supplements", EXAMPLE, "--rev", "v1.0..v1.1", "--finder", "paper");
        assertThat(run.err()).contains("timed-heuristic, because the repository's pull requests give 0 relevant");
        assertThat(run.out()).contains("Resolve symbolic links");
        Run named = Run.of("supplements", EXAMPLE, "--rev", "v1.0..v1.1", "--finder", "sup-2");
        assertThat(named.status()).isEqualTo(2);
        assertThat(named.err()).contains("Cannot train 'sup-2'");
    }

    @Test
    void everyListedPairGetsARow() throws IOException {
        Path pairs = Files.writeString(folder.resolve("pairs.csv"), "child,fix\nits-child,the-fix\nv1.1,the-fix\n");
        assertThat(Run.of(
                                "supplements",
                                EXAMPLE,
                                "--pairs",
                                pairs,
                                "--finder",
                                "local",
                                "--out",
                                folder.resolve("out.csv"))
                        .status())
                .isZero();
        assertThat(CsvFile.read(folder.resolve("out.csv"), "fix", "child", "score", "supplementary"))
                .extracting(line -> line.flag("supplementary"))
                .containsExactly(true, false);
        assertThat(Run.of("supplements", EXAMPLE, "--pairs", pairs, "--out", pairs)
                        .err())
                .contains("would replace the input");
    }

    @ParameterizedTest
    @CsvSource({"the-fix, are the same commit", "v1.0, is an ancestor of the fix"})
    void aChildThatDoesNotComeAfterItsFixIsRefused(String child, String message) throws IOException {
        Run run = Run.of(
                "supplements",
                EXAMPLE,
                "--pairs",
                Files.writeString(folder.resolve("pairs.csv"), "fix,child\nthe-fix," + child));

        assertThat(run.err()).contains("pairs.csv:2:", message);
        assertThat(run.status()).isEqualTo(2);
    }
}
