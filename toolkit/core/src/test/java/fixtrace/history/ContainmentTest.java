package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ContainmentTest extends WrittenHistory {
    @Test
    void aReleaseComesBeforeAnOlderCandidateAndOtherwiseTheOldestFirst() throws IOException {
        String fix = writer.commit("Fix", file("a.c", "a"), start);
        String next = writer.commit("Next", file("a.c", "b"), fix);
        String last = writer.commit("Last", file("a.c", "c"), next);
        String unreleased = writer.commit("More", file("a.c", "d"), last);
        writer.tag("v8", start);
        writer.tag("v9-rc1", fix);
        writer.tag("v9", next);
        writer.tag("v10", last);
        History history = history(unreleased);

        assertThat(history.releases().of(fix)).containsExactly("v9", "v10", "v9-rc1");
        assertThat(history.firstRelease(fix)).contains("v9");
        assertThat(history.firstRelease(unreleased)).isEmpty();
        assertThat(history.releases().havingOnly(List.of(fix), List.of(last))).containsExactly("v9");
        assertThat(history.releases().first(List.of(last, start))).contains(new Releases.First("v8", start));
    }

    @Test
    void aBranchHasWhatWasMergedIntoIt() throws IOException {
        String fix = writer.commit("Fix", file("a.c", "a"), start);
        String other = writer.commit("Other", file("b.c", "b"), start);
        Containment branches = history(writer.commit("Merge", Map.of(), other, fix), fix, other)
                .branches();

        assertThat(branches.of(fix)).containsExactly("main", "old1");
        assertThat(branches.of(start)).containsExactly("main", "old1", "old2");
    }
}
