package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergesTest extends WrittenHistory {
    @Test
    void theNearestMergeComesFirstWithoutItsTargetAndConflicts() throws IOException {
        String fix = writer.commit("Fix", file("a.c", "a"), start);
        String topic = writer.commit("Topic", file("b.c", "b"), start);
        String inner = writer.commit("Merge branch 'BUG-1' into BUG-2\n\nConflicts:\n\tBUG-3.c", Map.of(), topic, fix);
        History history = history(writer.commit("Merge the topic", Map.of(), start, inner));

        assertThat(history.mergesAbove(fix)).containsExactly("Merge branch 'BUG-1'\n\n", "Merge the topic");
        assertThat(history.mergesAbove(topic)).containsExactly("Merge the topic");
        assertThat(history.mergesAbove(start)).isEmpty();
        assertThat(history.mergesThatSay(message -> message.contains("BUG")).keySet())
                .containsExactly(fix);
    }

    @ParameterizedTest
    @CsvSource({"50, 1", "51, 0"})
    void aLargeMergeSaysNothingOfItsCommits(int commits, int merges) throws IOException {
        String tip = start;
        for (int i = 0; i < commits; i++) {
            tip = writer.commit("Step " + i, Map.of(), tip);
        }

        assertThat(history(writer.commit("Merge", Map.of(), start, tip)).mergesAbove(tip))
                .hasSize(merges);
    }
}
