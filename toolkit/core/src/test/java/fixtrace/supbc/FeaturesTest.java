package fixtrace.supbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fixtrace.Samples;
import fixtrace.eval.Significance;
import fixtrace.learn.Rows;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.Table;

class FeaturesTest {
    private static Commit commit(String message, int minutes, int line, List<String> removed, List<String> added) {
        return new Commit(
                "acme/shop",
                "id",
                message,
                Samples.START.plus(Duration.ofMinutes(minutes)),
                "ada",
                List.of(FileChange.of("A.java", "A.java", List.of(new Hunk(line, removed, line, added)))));
    }

    private static Pair messages(String fix, String child) {
        return Pair.of(Samples.commit(fix), Samples.commit(child));
    }

    @Test
    void equationsOneToThree() {
        // A1 = {a, b, c}, R1 = {x, y}; A2 = {x, c, d, e}, R2 = {a, b, y}. Repeats, indentation and bare keywords do not
        // count.
        Pair pair = Pair.of(
                commit("", 0, 1, List.of("x()", "y()", "}"), List.of("a()", "a()", "b()", "c()", "} else {")),
                commit(
                        "",
                        179,
                        1,
                        List.of("  a()", "b()", "y()", "} else {"),
                        List.of("x()", "c()", "d()", "e()", "}")));
        assertThat(Features.c2(pair)).isEqualTo(2.0 * 2 / (3 + 3));
        assertThat(Features.c4(pair)).isEqualTo(2.0 * 1 / (2 + 4));
        assertThat(Features.c6(pair)).isEqualTo(2.0 * 2 / (3 + 4 + 2 + 3));
        assertThat(Features.d1(pair)).isEqualTo(2);
    }

    @Test
    void aCheckThatIsMovedAsInThePapersFigure2() {
        List<String> check = List.of("if (!online()) {", "enable();", "return;", "}");
        List<String> guarded =
                Stream.concat(Stream.of("if (names > 0) {"), check.stream()).toList();
        Table features = Pair.of(commit("", 0, 317, List.of(), guarded), commit("", 1243, 318, guarded, check))
                .features();
        assertThat(features.doubleColumn("value").asDoubleArray())
                .containsExactly(new double[] {0, 20, 1, 1, 0, 0, 1, 2.0 * 2 / (3 + 2 + 0 + 3)}, within(1e-6));
    }

    @Test
    void ratiosAreZeroWhereTheirDenominatorIs() {
        assertThat(messages("", "").features().doubleColumn("value").asDoubleArray())
                .containsOnly(0);
    }

    @Test
    void t1IsTheShareOfCommonNounsWithoutWordsForFixOrTrailers() {
        assertThat(Features.t1(
                        messages("fixed a bug in the connections of the house", "moved the connection to the garden")))
                .isEqualTo(1.0 / 3);
        String trailers = "\n\nSigned-off-by: Ada <ada@example.org>\nSwift SVN r123";
        assertThat(Features.t1(messages("closed the socket" + trailers, "painted the window" + trailers)))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"75, true", "74, false", "126, true", "127, false"})
    void aLocalChangeIsWithin25LinesOfTheFix(int line, boolean local) {
        assertThat(Features.isLocalChange(Pair.of(
                        commit("", 0, 100, List.of(), List.of("a", "b")),
                        commit("", 0, line, List.of("z"), List.of()))))
                .isEqualTo(local);
    }

    @ParameterizedTest
    @CsvSource({
        "window, 59, a, true",
        "window, 60, a, false",
        "heuristic, 600000, a, true",
        "heuristic, 0, b, false",
        "timed-heuristic, 5999, a, true",
        "timed-heuristic, 6000, a, false"
    })
    void rulesRespectTheirTimeLimits(String name, int minutes, String removed, boolean expected) {
        Pair pair =
                Pair.of(commit("", 0, 1, List.of(), List.of("a")), commit("", minutes, 1, List.of(removed), List.of()));
        Classifier rule = Finder.named(name).part().get();
        ViewColumn[] columns = rule.views().stream()
                .map(view -> new ViewColumn(
                        view.name(), List.of(PairView.PAIRS.of(view).vector(pair))))
                .toArray(ViewColumn[]::new);
        Rows rows = Samples.rows("1", columns);
        assertThat(rows.fit(rule.learner()).predict(rows.row(0))).isEqualTo(expected);
    }

    @Test
    void theFisherScoreIsScikitLearnsAnovaFOverItsDegreesOfFreedom() {
        assertThat(Significance.fisherScore(new double[] {3, 4, 8}, new double[] {1, 2, 2, 3}))
                .isCloseTo(4.8214285714 / (7 - 2), within(1e-9));
        assertThat(Significance.fisherScore(new double[] {1, 1}, new double[] {1}))
                .isZero();
    }
}
