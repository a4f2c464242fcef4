package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.model.Commit;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FileLogTest extends WrittenHistory {
    private static List<String> earlier(History history, String id) {
        Commit commit = history.commit(id);
        return ids(history.earlierChanges(commit, commit.files().get(0)));
    }

    @Test
    void onlyAncestorsCountAndNoMerges() throws IOException {
        String added = writer.commit("Add", file("a.c", "a"), start);
        String merged = writer.commit("On a topic", file("a.c", "b"), added);
        String unmerged = writer.commit("On an old branch", file("a.c", "c"), added);
        String merge = writer.commit("Merge", Map.of(), writer.commit("Other", file("b.c", "x"), added), merged);
        String fix = writer.commit("Fix", file("a.c", "d"), merge);
        History history = history(writer.commit("Later", file("a.c", "e"), fix), unmerged);

        assertThat(earlier(history, fix)).containsExactly(merged, added);
        assertThat(earlier(history, unmerged)).containsExactly(added);
        assertThat(earlier(history, added)).isEmpty();
    }

    @Test
    void aFileIsFollowedThroughRenamesThatAlsoEditIt() throws IOException {
        String added = writer.commit("Add", file("a.c", "abcdefgh"), start);
        String moved = writer.commit("Move", Map.of("a.c", "", "b.c", lines("abcdefgx")), added);
        String namesake = writer.commit("Another file", file("a.c", "z"), moved);
        String movedAgain = writer.commit("Move again", Map.of("b.c", "", "c.c", lines("abcdefgx")), namesake);
        String fix = writer.commit("Fix", file("c.c", "abcdefxy"), movedAgain);
        History history = history(fix);

        assertThat(earlier(history, fix)).containsExactly(movedAgain, moved, added);
        assertThat(earlier(history, movedAgain)).containsExactly(moved, added);
    }
}
