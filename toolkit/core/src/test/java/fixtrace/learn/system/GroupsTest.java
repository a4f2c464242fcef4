package fixtrace.learn.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.Samples;
import fixtrace.io.YamlFile;
import fixtrace.learn.Combiner;
import fixtrace.learn.Learner;
import fixtrace.learn.Learners;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import org.junit.jupiter.api.Test;

class GroupsTest {
    private static final Rows ROWS = Samples.rows(
            "1010101010",
            Samples.column("message", 1, 0, 1, 0, 1, 0, 1, 0, 1, 0),
            Samples.column("patch", 2, 2, 2, 2, 2, 2, 2, 2, 2, 2),
            Samples.column("mine", 3, 0, 0, 0, 0, 0, 0, 0, 0, 0));

    private static Model fitted(String settings) {
        Learner undecided = rows -> row -> 0.5;
        return ROWS.fit(Combiner.KIND
                .read(YamlFile.parse(settings))
                .with("learner", Learner.KIND.adHoc("even", undecided))
                .get()
                .combine(ROWS.views(), Learners.named("total").get()));
    }

    @Test
    void theNamedMembersAreAddedAndAViewInNoGroupIsOne() {
        assertThat(fitted("{use: groups, groups: {both: [message, patch], gone: [paths]}, add: [both, gone]}")
                        .score(ROWS.row(0)))
                .isEqualTo(3);
        assertThat(fitted("{use: groups, groups: {both: [message, patch]}, add: [both, mine]}")
                        .score(ROWS.row(0)))
                .isEqualTo(6);
    }

    @Test
    void aMisspeltViewIsRefused() {
        assertThatThrownBy(() -> fitted("{use: groups, groups: {both: [mesage]}}"))
                .hasMessageContaining("Did you mean 'message'?");
    }
}
