package fixtrace.experiment.data.commits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.Workspace;
import fixtrace.model.InputException;
import fixtrace.source.file.CsvFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    void withoutTheCommitsTheSmallestCommandIsNamed(@TempDir Path folder) {
        Workspace workspace = new Workspace(MadeUpData.folders(folder), false, Samples.WORKERS);

        assertThatThrownBy(() -> new Advisories(true, false).commits(workspace))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("'./fixtrace data get advisories --small'.");
    }
}
