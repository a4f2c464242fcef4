package fixtrace.supbc.decision;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.history.History;
import fixtrace.learn.View;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.source.lineage.Lineages;
import fixtrace.supbc.decision.DecisionRule.Decision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each finder here gives every candidate one score, so that the rule alone decides. */
class DecisionRuleTest {
    private static final String OF_CANDIDATES = "distance";
    private static final String OF_PAIRS = "local";
    private static final String BROKEN = "open();\nread(buffer, length);\nclose();\n";
    private static final String FIXED = "open();\nread(buffer, min(length, size));\nclose();\n";
    private static final String REWRITTEN = "open();\nread(buffer, min(length, size - 1));\nclose();\n";
    private static final String FOLLOW_UP = "FOLLOW_UP";
    private static final String REVERT = "REVERT";
    private static final String NONE = "NONE";

    @TempDir
    Path folder;

    private String fixMessage = "Fix the overflow of the buffer";
    private boolean isBugFix;

    /** The decisions on a fix with one child, in whose message FIX stands for the fix's id. */
    private List<Decision> decide(String view, double score, String message, String text) throws IOException {
        Path repo = Files.createTempDirectory(folder, "repo");
        String fix;
        try (HistoryWriter writer = new HistoryWriter(repo)) {
            fix = writer.commit(fixMessage, Map.of("read.c", FIXED), writer.commit("Start", Map.of("read.c", BROKEN)));
            writer.branch("main", writer.commit(message.replace("FIX", fix), Map.of("read.c", text), fix));
        }
        FittedFinder finder =
                new FittedFinder(List.of(View.KIND.named(view)), row -> score, "", new Lineages(List.of()));
        try (GitRepository repository = GitRepository.open(repo)) {
            History history = History.of(repository);
            DecisionRule rule = finder.ruleFor(history);
            isBugFix = rule.isBugFix(history.revision(fix));
            return rule.decide(history.revision(fix), Set.of());
        }
    }

    private static String relation(Decision decision) {
        if (decision.reverts()) {
            assertThat(decision.followUp()).isFalse();
            return REVERT;
        }
        return decision.followUp() ? FOLLOW_UP : NONE;
    }

    @Test
    void aDeclarationCountsWhateverTheScore() throws IOException {
        assertThat(decide(OF_CANDIDATES, 0, "Leave room\n\nFixes: FIX", REWRITTEN))
                .singleElement()
                .returns(FOLLOW_UP, DecisionRuleTest::relation)
                .returns(true, Decision::declared)
                .returns(1.0, Decision::score)
                .returns(1, Decision::distance);
    }

    @ParameterizedTest
    @CsvSource({
        "distance, 0.51, Leave room, FOLLOW_UP",
        "distance, 0.50, Fix another overflow, NONE",
        "distance, 0.51, Refactor the comments, FOLLOW_UP",
        "distance, 0.51, Add a missing bounds check, FOLLOW_UP",
        "local, 0.51, Fix indentation, FOLLOW_UP",
        "local, 0.50, Fix another overflow, NONE"
    })
    void theModelAloneDecidesWhateverTheWords(String view, double score, String subject, String expected)
            throws IOException {
        assertThat(decide(view, score, subject, REWRITTEN))
                .extracting(DecisionRuleTest::relation)
                .containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {OF_CANDIDATES, OF_PAIRS})
    void anUndoingIsARevertEvenIfItDoesNotSaySo(String view) throws IOException {
        assertThat(decide(view, 1, "Read it all", BROKEN))
                .extracting(DecisionRuleTest::relation)
                .containsExactly(REVERT);
    }

    @ParameterizedTest
    @CsvSource({
        "distance, Read less, false",
        "local, Read less, false",
        "distance, Fix XSS in comments, true",
        "distance, Stop response splitting, true",
        "local, Stop response splitting, false"
    })
    void aSearchFollowsOnlyBugFixesButAnyCommitCanBeNamed(String view, String message, boolean expected)
            throws IOException {
        fixMessage = message;
        assertThat(decide(view, 1, "Leave room", REWRITTEN)).hasSize(1);
        assertThat(isBugFix).isEqualTo(expected);
    }
}
