package fixtrace.experiment.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.NamedFix;
import fixtrace.history.History;
import fixtrace.io.YamlFile;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstReleasesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "2.5b1, STRUTS_2_5_0_BETA1, true",
        "4.1.39, netty-4.1.39.Final, true",
        "1.16, krb5-1.16-final, true",
        "2.7.2+incompatible, v2.7.2, true",
        "2024.5.27, RELEASE.2024-05-27T19-17-46Z, true",
        "9.0.1, v9.0.0001, true",
        "1.0.0, v1.0.0-rc1, false",
        "1.1, v1.10, false",
        "2.3.14, STRUTS_2_3_14_1, false"
    })
    void aVersionIsKnownInAnySpelling(String version, String tag, boolean same) {
        assertThat(FirstReleases.names(List.of(version), tag)).isEqualTo(same);
    }

    @Test
    void anAdvisoryAgreesIfOneOfItsCommitsDoes() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            String early = writer.commit("Check one", Map.of("a.c", "one();\n"));
            writer.tag("v1.0", early);
            String late = writer.commit("Check two", Map.of("b.c", "two();\n"), early);
            writer.tag("v1.1-rc1", late);
            String last = writer.commit("Release", Map.of("VERSION", "1.1\n"), late);
            writer.tag("v1.1", last);
            writer.branch("main", last);
            List<NamedFix> fixes = List.of(
                    new NamedFix(early, "CVE-1", "plain", Optional.empty(), List.of("1.1.0")),
                    new NamedFix(late, "CVE-1", "plain", Optional.empty(), List.of("1.1.0")),
                    new NamedFix(last, "CVE-2", "plain", Optional.empty(), List.of()));

            try (GitRepository repository = GitRepository.open(folder)) {
                assertThat(new FirstReleases().check(History.of(repository), fixes))
                        .extracting(it -> it.system() + " " + it.given() + " " + it.agrees())
                        .containsExactly(
                                "fixtrace v1.0 false",
                                "fixtrace v1.1 true",
                                "fixtrace v1.0 v1.1 true",
                                "oldest-tag v1.0 false",
                                "oldest-tag v1.1-rc1 false",
                                "oldest-tag v1.0 v1.1-rc1 false");
            }
        }
    }

    @Test
    void withoutClonesTheTaskSaysHowToGetThem() {
        Plan plan = ExperimentFile.read("plan", YamlFile.parse("{task: facts, small: true}"), folder);
        Workspace workspace =
                new Workspace(new Folders(folder, folder, folder, folder, false), true, Workers.standard());

        assertThatThrownBy(() -> Runner.run(plan, workspace))
                .hasMessageContainingAll("32 of the 32 repositories", "'./fixtrace data get facts --small'");
    }
}
