package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.history.FileEdit.Span;
import fixtrace.history.FollowedLines.Contact;
import fixtrace.model.Commit;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FollowedLinesTest extends WrittenHistory {
    @Test
    void anEditKnowsWhereItsHunksLie() throws IOException {
        String added = writer.commit("Add", file("a.c", "abcde"), start);
        Commit commit = repository.commit(writer.commit("Edit", file("a.c", "xyabde"), added));

        assertThat(FileEdit.of(commit))
                .containsExactly(new FileEdit("a.c", "a.c", List.of(new Span(0, 0, 0, 2), new Span(2, 3, 4, 4))));
    }

    @Test
    void linesAreFoundAfterTheyWereShiftedAndTheirFileRenamed() throws IOException {
        String added = writer.commit("Add", file("a.c", "abcdefghijklmnop"), start);
        String fix = writer.commit("Fix", file("a.c", "abcdefghijklmnXYop"), added);
        String shift = writer.commit("Shift", file("a.c", "12abcdefghijklmnXYop"), fix);
        String other = writer.commit("Other", file("b.c", "z"), shift);
        String rename = writer.commit("Move", Map.of("a.c", "", "c.c", lines("12abcdefghijklmnXYop")), other);
        String rewrite = writer.commit("Rewrite", file("c.c", "12abcdefghijklmnXZop"), rename);
        FollowedLines lines = history(rewrite).follow(fix);

        assertThat(lines.written()).isEqualTo(2);
        assertThat(lines.through(shift)).isEqualTo(new Contact(15, 0, 0, 2));
        assertThat(lines.through(other)).isEqualTo(Contact.NONE);
        assertThat(lines.through(rename)).isEqualTo(new Contact(FollowedLines.FAR, 0, 0, 2));
        assertThat(lines.through(rewrite)).isEqualTo(new Contact(0, 1, 1, 2));
    }

    @Test
    void thePlaceWhereAFixRemovedLinesIsFollowedToo() throws IOException {
        String fix = writer.commit("Fix", file("a.c", "abde"), writer.commit("Add", file("a.c", "abcde"), start));
        String restore = writer.commit("Restore", file("a.c", "abcde"), fix);

        assertThat(history(restore).follow(fix).through(restore)).isEqualTo(new Contact(1, 0, 1, 0));
    }

    /** Blame would give the second branch both lines. The shipped finder was trained on this count. */
    @Test
    void ofTwoBranchesThatStartAtAMergeTheSecondMissesWhatTheFirstRemoved() throws IOException {
        String fix = writer.commit("Fix", file("a.c", "aXYb"), writer.commit("Add", file("a.c", "ab"), start));
        String merge = writer.commit("Merge", file("a.c", "aXYbc"), fix, start);
        String first = writer.commit("First", file("a.c", "aYbc"), merge);
        String second = writer.commit("Second", file("a.c", "aXYbd"), merge);
        FollowedLines lines = history(first, second).follow(fix);

        assertThat(lines.through(first).standing()).isEqualTo(2);
        assertThat(lines.through(second).standing()).isEqualTo(1);
    }
}
