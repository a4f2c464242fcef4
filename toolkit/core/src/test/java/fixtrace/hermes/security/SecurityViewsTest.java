package fixtrace.hermes.security;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.plugin.Part;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecurityViewsTest {
    private static Map<String, Float> counts(Part<View<?>> view, Commit commit) {
        return ((CommitView) view.get()).of(commit).asMap();
    }

    @ParameterizedTest
    @ValueSource(strings = {"fixtrace", "polyglot"})
    void nothingThatRevealsTheSamplingReachesTheDetector(String detector) {
        FileChange file = Samples.adding("A.java", "check()");
        Commit one = new Commit(
                "apache/a",
                "abc1234",
                "Fix CVE-2016-1234 for AB-17\n\ngit-svn-id: https://svn.example.org/trunk@12 13f7\nSigned-off-by: Ada",
                Samples.START,
                "ada",
                List.of(file));
        Commit other = new Commit(
                "other/b", "f".repeat(40), "Fix CVE-2021-99999 for AB-4711", Instant.EPOCH, "bob", List.of(file));
        assertThat(Detector.named(detector).part().get().views())
                .isNotEmpty()
                .allSatisfy(view -> assertThat(counts(view, one)).isEqualTo(counts(view, other)));
    }

    @Test
    void maskingRemovesIdsAndSecurityWords() {
        assertThat(counts(
                        View.KIND.named("message").with("masked", true),
                        Samples.commit("[SECURITY-12] CVE-2016-1234: XSS vulnerability in the login page")))
                .containsOnlyKeys("login", "page");
    }

    @Test
    void movedCodeIsNoNetChange() {
        FileChange file = FileChange.of(
                "A.java",
                "A.java",
                List.of(new Hunk(1, List.of("moved", "dropped"), 1, List.of("moved", "util.escapeHtml"))));
        assertThat(ChangeViews.netChange(Samples.commit("", file), any -> true).asMap())
                .containsOnlyKeys("-drop", "+util", "+escap", "+html", "=util", "=escapeHtml");
    }

    @ParameterizedTest
    @CsvSource({
        "src/test/java/A.java, true",
        "a/ParserTest.java, true",
        "pkg/parser_test.go, true",
        "spec/editor-spec.coffee, true",
        "src/Contest.java, false",
        "src/latest/A.java, false"
    })
    void testsAreKnownByTheirPaths(String path, boolean test) {
        assertThat(Samples.adding(path).isTest()).isEqualTo(test);
    }

    @ParameterizedTest
    @ValueSource(strings = {"main.go", "app.ts", "cart.rb", "index.php", "lib.rs", "Shop.kt"})
    void shapeKnowsSourceFilesThatFrLinkDoesNot(String path) {
        Function<Boolean, Counts> shape = all -> ((CommitView)
                        View.KIND.named("shape").with("all-languages", all).get())
                .of(Samples.commit("", Samples.adding(path, "x")));

        assertThat(shape.apply(true).asMap()).containsKey("source only");
        assertThat(shape.apply(false).asMap()).containsKey("other only");
    }

    @Test
    void aSkeletonKeepsKeywordsAndOperators() {
        assertThat(String.join(" ", Skeleton.of("if (size >= 10 && name != \"a b\") return;", 30)))
                .isEqualTo("if ( x >= 0 && x != \" ) return ;");
    }
}
