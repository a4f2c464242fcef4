package fixtrace.experiment.data.commits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.model.InputException;
import fixtrace.source.file.CsvFile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdvisoriesTest {
    @Test
    void theCountsAreThosePublished() {
        List<Advisories.Repository> all = new Advisories(false, false).repositories();
        List<CsvFile.Line> rows = all.stream()
                .flatMap(repository -> repository.rows().values().stream())
                .toList();

        assertThat(all).hasSize(191);
        assertThat(new Advisories(true, false).repositories()).hasSize(32);
        assertThat(rows).hasSize(37_846).filteredOn(row -> row.flag("label")).hasSize(2652);
    }

    @Test
    void theNewRepositoriesShareNoNameOrCommitWithTheOthers() {
        List<Advisories.Repository> fresh = Advisories.ofNewRepositories().repositories();
        Set<String> known = new HashSet<>();
        for (Advisories.Repository repository : new Advisories(false, false).repositories()) {
            known.add(repository.name());
            known.addAll(repository.rows().keySet());
        }

        assertThat(fresh).hasSize(80).noneMatch(repository -> known.contains(repository.name()));
        assertThat(fresh.stream().flatMap(repository -> repository.rows().values().stream()))
                .hasSize(528 + 7310)
                .noneMatch(row -> known.contains(row.get("commit")))
                .filteredOn(row -> row.flag("label"))
                .hasSize(528);
    }

    @ParameterizedTest
    @ValueSource(strings = {Advisories.NAME, Advisories.NEW})
    void everyFixAndNoOtherCommitHasItsAdvisoriesEachWithItsSources(String name) {
        for (Advisories.Repository repository : new Advisories(name, false, false).repositories()) {
            for (CsvFile.Line row : repository.rows().values()) {
                assertThat(row.optional("advisory").isEmpty()).isNotEqualTo(row.flag("label"));
                assertThat(row.optional("source").isEmpty()).isNotEqualTo(row.flag("label"));
                assertThat(row.optional("source").split(" "))
                        .hasSameSizeAs(row.optional("advisory").split(" "));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"Tidy up, true", "Mend a use after free, false", "Validate the name, false"})
    void aFixIsSilentByItsMessage(String message, boolean silent, @TempDir Path folder) {
        Folders folders = MadeUpData.folders(folder);
        Set<String> ids = MadeUpData.writeAdvisories(folders, id -> message);

        assertThat(new Advisories(true, false).commits(new Workspace(folders, false, Samples.WORKERS)))
                .filteredOn(row -> ids.contains(row.id()))
                .anyMatch(LabelledCommit::label)
                .allMatch(row -> row.tags().contains("silent") == (silent && row.label()));
    }

    @Test
    void withoutTheCommitsTheSmallestCommandIsNamed(@TempDir Path folder) {
        Workspace workspace = new Workspace(MadeUpData.folders(folder), false, Samples.WORKERS);

        assertThatThrownBy(() -> new Advisories(true, false).commits(workspace))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("'./fixtrace data get advisories --small'.");
        assertThatThrownBy(() -> Advisories.ofNewRepositories().commits(workspace))
                .hasMessageEndingWith("'./fixtrace data get new-advisories'.");
    }
}
