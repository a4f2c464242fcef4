package fixtrace.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.hermes.CommitView;
import fixtrace.hermes.Hermes;
import fixtrace.hermes.IssueView;
import fixtrace.io.YamlFile;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.InputException;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Value;
import fixtrace.supbc.SupBcFinder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewKindTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    sap         | {use: hermes, views: [message, FEATURE]} | looks at pairs, but a detector on this dataset takes views of commits or commits in their history or issues
    supplements | {use: sup-2, views: [message]}           | looks at commits, but a finder on this dataset takes views of pairs.
    supplements | follow-up                                | looks at follow-up candidates, but a finder on this dataset takes views of pairs.
    supplements | hermes                                   | 'hermes' is a detector, but a finder is needed here
    """)
    void aWrongPairingFailsWithoutData(String dataset, String system, String message, @TempDir Path empty) {
        String yaml =
                "dataset: " + dataset + "\nsystems: [" + system.replace("FEATURE", SupBcFinder.FEATURES.get(0)) + "]";
        assertThatThrownBy(() -> ExperimentFile.read("wrong", YamlFile.parse(yaml), empty)
                        .check())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aViewNeedsLinesIfItAsksForHunksOrStatus() {
        CommitView hunks = commit -> Counts.of(
                "hunks",
                commit.files().stream().mapToInt(file -> file.hunks().size()).sum());
        CommitView status = commit -> Counts.of(
                commit.files().stream().map(file -> file.status().name()).toList());
        assertThat(List.of(hunks, status, Hermes.PATCH, Hermes.MESSAGE))
                .map(CommitView::needsLines)
                .containsExactly(true, true, false, false);
    }

    @Test
    void aRegisteredViewSaysWhatItLooksAt() {
        assertThat(ViewKind.of(Registry.find(View.KIND, Value.of("patch")))).contains(CommitView.COMMITS);
        assertThat(ViewKind.of(Registry.find(View.KIND, Value.of("issue")))).contains(IssueView.ISSUES);
    }
}
