package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fixtrace.text.Message.Declaration;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MessageIndexTest extends WrittenHistory {
    @Test
    void aRevertIsFoundByAShortIdOrByTheSubjectOfItsLatestAncestor() throws IOException {
        String first = writer.commit("Escape the title", file("a.c", "a"), start);
        String byId = writer.commit("Undo\n\nThis reverts commit " + first.substring(0, 9) + ".", Map.of(), first);
        String again = writer.commit("Escape the title", file("a.c", "b"), byId);
        String elsewhere = writer.commit("Escape the title", file("a.c", "c"), start);
        String bySubject = writer.commit("Revert \"Escape the title\"", Map.of(), again);
        History history = history(bySubject, elsewhere);

        assertThat(ids(history.reverts(first))).containsExactly(byId);
        assertThat(ids(history.reverts(again))).containsExactly(bySubject);
        assertThat(history.reverts(elsewhere)).isEmpty();
    }

    @Test
    void declarationsComeOldestFirstEvenFromAbridgedMessages() throws IOException {
        String fix = writer.commit("Escape the title\n\nIt was raw.", file("a.c", "a"), start);
        String named = writer.commit("Escape more\n\nFollow-up to " + fix.substring(0, 8), Map.of(), fix);
        String fixup = writer.commit("fixup! Escape the title", Map.of(), named);
        String revert = writer.commit("Revert it\n\nFollow-up to " + fix, Map.of(), fixup);
        writer.branch("main", revert);
        History history = History.ofAllBranches(repository, "HEAD");

        assertThat(history.revision(fix).message()).isEqualTo("Escape the title");
        assertThat(history.declaredFollowUps(fix))
                .extracting(said -> said.commit().id(), History.Declared::kind)
                .containsExactly(tuple(named, Declaration.Kind.FOLLOWS), tuple(fixup, Declaration.Kind.FOLLOWS));
    }
}
