package fixtrace.hermes;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.hermes.FittedDetector.Reasons;
import fixtrace.history.History;
import fixtrace.learn.system.SavedSystem;
import fixtrace.model.Commit;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FittedDetectorTest {
    private static final FittedDetector SHIPPED = FittedDetector.saved(Optional.empty());

    @Test
    void reasonsStandInTheCommitAsTheyAreGiven() {
        String guard = "    if (length > MAX_LENGTH) { throw new IOException(\"invalid length\"); }";
        Commit commit = Samples.commit(
                "reader: prevent a denial of service in lib/un.py (#12)",
                Samples.adding("src/Reader.java", "    int count = 0;", guard, "    }"));
        Reasons reasons = SHIPPED.reasons(commit, List.of(), History.of(List.of(commit)));
        assertThat(reasons.words())
                .isNotEmpty()
                .allMatch(commit.message()::contains)
                .doesNotContain("un", "py");
        assertThat(reasons.lines().get(0).text()).isEqualTo(guard);
        assertThat(reasons.files()).containsExactly("src/Reader.java");
    }

    @ParameterizedTest
    @CsvSource({"detector, 191", "follow-up, 103", "finder, 6"})
    void eachShippedModelRecordsItsHistories(String name, int repositories) {
        assertThat(Lineages.recordedIn(
                                ModelFile.shipped(name, SavedSystem.class).provenance())
                        .all())
                .hasSize(repositories)
                .allMatch(lineage -> lineage.whole()
                        && lineage.roots().size() == 1
                        && !lineage.commits().isEmpty());
    }

    @Test
    void theShippedModelNamesItsRepositories() {
        Object repositories = ModelFile.read("detector", Optional.empty(), SavedSystem.class)
                .provenance()
                .get("repositories");
        assertThat(repositories)
                .isEqualTo(new Advisories(false, false)
                        .repositories().stream()
                                .map(Advisories.Repository::name)
                                .sorted()
                                .toList());
    }
}
