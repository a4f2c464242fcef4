package fixtrace.text;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiffsTest {
    @Test
    void contextThatTwoHunksShareIsShownOnce() {
        Hunk first = new Hunk(2, List.of("b"), 2, List.of("B"), List.of("a"), List.of("c", "d"), "void f() {");
        Hunk second = new Hunk(5, List.of("e"), 4, List.of(), List.of("c", "d"), List.of("f"), "void f() {");
        assertThat(Diffs.start(Samples.commit("", FileChange.of("new.c", "old.c", List.of(first, second))), 99))
                .containsExactly(
                        "# new.c (renamed from old.c)",
                        "@@ -2 +2 void f() {",
                        " a",
                        "-b",
                        "+B",
                        " c",
                        " d",
                        "-e",
                        " f");
    }

    @Test
    void aKeptLineIsWholeHoweverFarDownItLies() {
        String[] lines =
                IntStream.range(0, 100).mapToObj(i -> i + "x".repeat(300)).toArray(String[]::new);
        Commit commit = Samples.commit("", Samples.adding("a.c", lines));
        Diffs.Line kept = Diffs.of(commit).get(80);
        assertThat(Diffs.excerpt(commit, 10, List.of(kept)))
                .contains(kept)
                .hasSize(10 + 1 + 7 + 1)
                .filteredOn(line -> line.text().length() > 240)
                .containsExactly(kept);
    }
}
