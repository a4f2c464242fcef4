package fixtrace.rank;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ChoiceTest {
    private static Choice ofOdds(double... odds) {
        return Choice.of(Arrays.stream(odds).map(Math::log).toArray());
    }

    @Test
    void aStrongCandidateIsSureOnlyWithoutARival() {
        assertThat(ofOdds(0.1, 9).isSure()).isTrue();
        assertThat(ofOdds(0.1, 9).best()).isEqualTo(1);
        assertThat(ofOdds(9, 9).isSure()).isFalse();
        assertThat(ofOdds(9, 9).nothingFits()).isFalse();
    }

    @Test
    void nothingFitsIfEachIsUnlikely() {
        assertThat(ofOdds(0.1, 0.1).nothingFits()).isTrue();
        assertThat(ofOdds().nothingFits()).isTrue();
        assertThat(ofOdds(0.2, 0.1).nothingFits()).isFalse();
    }
}
