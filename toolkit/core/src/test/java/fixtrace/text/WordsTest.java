package fixtrace.text;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.learn.Counts.Term;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Fixed the parsing of XMLDocuments | fix pars xml document",
                "createDocumentBuilder(MAX_DEPTH) | creat document builder max depth",
                "a 42 x_1 utf8 __init__ | utf8 init",
                "it's not what they don't want | want",
                "org.apache.Foo::bar | org apach foo bar",
                "Größe | größe"
            })
    void splitsFiltersAndStems(String text, String stems) {
        assertThat(String.join(" ", Words.stems(text))).isEqualTo(stems);
    }

    @ParameterizedTest
    @ValueSource(strings = {"OPT_DRIVER", "options.add", "OptionValidator", "XOR", "_cmdline", "std::env"})
    void thePapersExamplesAreCodeTerms(String token) {
        assertThat(CodeTerms.isCodeTerm(token)).isTrue();
    }

    @Test
    void proseIsNoCodeTerm() {
        assertThat(CodeTerms.count("Parse the Options in readConfig, see config.load or _hidden")
                        .asMap())
                .isEqualTo(Map.of("read", 1f, "config", 2f, "load", 1f, "hidden", 1f));
    }

    @Property(seed = "1", tries = 3000)
    void codeTermsAreWhatThePapersPatternsMatch(
            @ForAll @Chars({'a', 'b', 'A', '1', '_', '.', ':'}) @StringLength(max = 7) String token) {
        boolean printed = Stream.of(
                        "[A-Za-z]+[0-9]*_.*",
                        "[A-Za-z]+[0-9]*\\..+",
                        "[A-Za-z]+.*[A-Z]+.*",
                        "[A-Z0-9]+",
                        "_+[A-Za-z0-9]+.+",
                        "[a-zA-Z]+:{2,}.+")
                .anyMatch(token::matches);
        assertThat(CodeTerms.isCodeTerm(token)).isEqualTo(printed);
    }

    @Test
    void hugeTokensOverflowNothing() {
        assertThat(CodeTerms.count("a".repeat(200_000)).asMap()).isEmpty();
        assertThat(CodeTerms.count("ab.".repeat(100_000)).asMap()).isEqualTo(Map.of("ab", 100_000f));
    }

    @Test
    void changedLinesGiveTheirNamesWithoutAddressesOrHashes() {
        assertThat(Samples.adding("A.java", "x = std::env + a.b2; // ada@example.org da39a3ee5e6b4b0d3255bfef95601890")
                        .added())
                .isEqualTo("x std::env a.b2");
    }

    @Test
    void moreWordsThanTheCacheHoldsKeepTheirOwnTerms() {
        WordCache cache = new WordCache(word -> List.of(Term.of(word)));
        assertThat(IntStream.range(0, 1_500_000)
                        .mapToObj(i -> Integer.toString(i % 750_000, 36))
                        .filter(word -> !cache.get(" " + word, 1, word.length() + 1)[0]
                                .text()
                                .equals(word)))
                .isEmpty();
    }
}
