package fixtrace.hermes.security;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.learn.View;
import fixtrace.store.FormerViews;
import fixtrace.store.Stage;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordListsTest {
    private static double score(String message) {
        return MessageViews.wordLists(Samples.commit(message)).hashed().sum();
    }

    @Test
    void eachListOnlyBreaksTheTiesOfThoseBeforeIt() {
        assertThat(Stream.of(
                                "See RUSTSEC-2021-0001",
                                "XSS, XXE, CSRF, SSRF, RCE, DoS, ReDoS, injection, exploit, attack, traversal and overflow",
                                "Mend a use after free",
                                "Sanitize the overflow menu",
                                "Widen the overflow menu",
                                "Validate, verify, check, reject, prevent, disallow, enforce, ensure, protect, avoid and refuse",
                                "Check the name",
                                "Tidy up",
                                "Tidy up the names")
                        .map(WordListsTest::score))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
    }

    @Test
    void anArchiveFromBeforeRerunsKeywordsOnTheCountsThatItHas() {
        Stage today = Stage.of("word-lists counts", 1, "checksum", View.KIND.named("word-lists"));

        assertThat(FormerViews.inOlderArchive(today))
                .isEqualTo(Stage.of("security-words counts", 1, "checksum", View.KIND.named("security-words")));
    }

    @ParameterizedTest
    @CsvSource({
        "Merge commit from fork, true, false",
        "Mend a double free, true, false",
        "Sanitise names, true, false",
        "'Tidy up\n\nReported-by: Ada (CVE-2020-1234)', true, false",
        "Reject long names, false, false",
        "'Tidy up\n\nReviewed-by: Security Team', false, true",
        "'', false, true"
    })
    void topicWordsAloneAreNoYesButBreakTheSilence(String message, boolean yes, boolean silent) {
        assertThat(score(message) > 0).isEqualTo(yes);
        assertThat(MessageViews.isSilent(Samples.commit(message))).isEqualTo(silent);
    }
}
