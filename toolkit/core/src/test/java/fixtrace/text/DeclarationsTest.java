package fixtrace.text;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.text.Message.Declaration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeclarationsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fixes: 1a2b3c4d ("net: check the length") | REPAIRS
            Fixes commit 1a2b3c4d. | REPAIRS
            Follow-up to commit 1A2B3C4D | FOLLOWS
            Regression from https://example.org/a/b/commit/1a2b3c4d | REPAIRS
            This was missed in 1a2b3c4d. | MISSED
            """)
    void aPhraseBeforeAnIdDeclares(String message, Declaration.Kind kind) {
        assertThat(Message.of(message).declarations()).containsExactly(new Declaration(kind, "1a2b3c4d"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fixes #1234567",
                "See also 1a2b3c4d",
                "Take the upstream fix 1a2b3c4d",
                "(cherry picked from commit 1a2b3c4d)",
                "Fix the defaced page"
            })
    void otherMentionsDoNot(String message) {
        assertThat(Message.of(message).declarations()).isEmpty();
    }

    @Test
    void onePhraseMayNameSeveral() {
        assertThat(Message.of("Follow-up to 1a2b3c4d and 5e6f7a8b").declarations())
                .hasSize(2);
    }

    @Test
    void maskingTakesAWrappedDeclarationWhole() {
        String message = "Close the socket\nA follow-up to\n1a2b3c4d (\"net: check\nthe length\")\nIt leaked.";
        assertThat(DeclarationCutter.removedFrom(message)).isEqualTo("Close the socket\n\n\n\nIt leaked.");
    }
}
