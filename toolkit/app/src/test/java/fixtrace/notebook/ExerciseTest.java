package fixtrace.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExerciseTest {
    @Test
    void anExerciseGivesAVerdictWhateverTheAnswerDoes() {
        assertThat(Exercise.verdict("Hint.", () -> true)).isEqualTo("Solved.");
        assertThat(Exercise.verdict("Hint.", () -> false)).isEqualTo("Not right yet. Hint.");
        assertThat(Exercise.verdict("Hint.", Exercise::todo)).isEqualTo("Not solved yet.");
        assertThat(Exercise.verdict("Hint.", () -> Integer.parseInt("x") > 0)).contains("NumberFormatException");
    }
}
