package fixtrace.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageTest {
    @Test
    void aMessageHasASubjectABodyAndTrailers() {
        Message message = Message.of(
                "[1.x] Close the socket (#12)\n\nIt leaked.\n\nSigned-off-by: Ada\n(cherry picked from commit 1A2B3C4D)\n");
        assertThat(message.bareSubject()).isEqualTo("close the socket");
        assertThat(Trailers.removedFrom(message.text())).isEqualTo("[1.x] Close the socket (#12)\n\nIt leaked.");
        assertThat(message.pickedFrom()).containsExactly("1a2b3c4d");
        assertThat(message.requests()).containsExactly("12");
    }

    @Test
    void anEmptyMessageSaysNothing() {
        Message message = Message.of("");
        assertThat(message.bareSubject() + Trailers.removedFrom("")).isEmpty();
        assertThat(message.gist()).isEmpty();
        assertThat(message.issues()).isEmpty();
        assertThat(message.namesAnyOf(Set.of(""))).isFalse();
        assertThat(message.discloses() || message.isRevert()).isFalse();
    }

    @Test
    void aWordOfHexadecimalLettersIsNoCommit() {
        assertThat(Message.of("The defaced page of 1A2B3C4D, not abc123").commitIds())
                .containsExactly("1a2b3c4d");
    }

    @Test
    void aRevertNamesItsCommitByIdOrBySubject() {
        Message message = Message.of("Revert \"Close it\"\n\nThis reverts commit 1a2b3c4d.");
        assertThat(message.reverted()).containsExactly("1a2b3c4d");
        assertThat(message.revertedSubject()).contains("close it");
        assertThat(Message.of("net: back out the cache").isRevert()).isTrue();
        assertThat(Message.of("Add a button to revert edits").isRevert()).isFalse();
        assertThat(Message.of("fixup! fixup! Close it\n\nMore").fixedUpSubject())
                .contains("close it");
    }

    @Test
    void aTrivialSubjectIsNoGist() {
        assertThat(Message.of("Close  the Socket\n\nIt leaked.").gist()).contains("close the socket");
        assertThat(Message.of("Fix\n\nIt leaked.").gist()).contains("fix it leaked.");
        assertThat(Message.of("Fix #12").gist()).contains("fix #12");
        assertThat(Message.of("Add files via upload").gist()).isEmpty();
    }

    @Test
    void issuesComeInOrderWithWhatIsSaidOfThem() {
        assertThat(Message.of("SHOP-3: fixes #4, as acme/blog#5 did (#6)").issues())
                .containsExactly(
                        new IssueMention("SHOP", "-3", 0, false, true),
                        new IssueMention("", "#4", 14, true, true),
                        new IssueMention("acme/blog", "#5", 21, false, true),
                        new IssueMention("", "#6", 38, false, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fix_cve_2020_1234 and CVE-2020-1234   | CVE-2020-1234
            For CVE 2020-12345, RUSTSEC-2021-0003 | CVE-2020-12345 RUSTSEC-2021-0003
            See GHSA-2222-cfgh-4444               | GHSA-2222-CFGH-4444
            [SECURITY-49] and S2-045              | SECURITY-49 S2-045
            CAN-2004-0001, DSA-2048-1, MAL-2024-9 | CAN-2004-0001 DSA-2048-1 MAL-2024-9
            Bump script-security-1.75             | ''
            Use cargo-2020-0001, fix the CVEs     | ''
            """)
    void advisoriesAreSpeltOneWay(String message, String ids) {
        assertThat(String.join(" ", Message.of(message).advisories())).isEqualTo(ids);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fix cve-2020-1234.                      | CVE-2020-1234 | true
            Fix CVE_2020_1234                       | CVE-2020-1234 | true
            Fix CVE-2020-12345 and CVE-2020-1234    | CVE-2020-1234 | true
            Fix CVE-2020-12345                      | CVE-2020-1234 | false
            Fix CVE-2020-1234                       | CVE-2020-12345 | false
            Use cargo-2020-0001                     | GO-2020-0001  | false
            Merge branch 'acme-7-escape'            | ACME-7        | true
            Fix ACME-70                             | ACME-7        | false
            """)
    void anAdvisoryIsNamedOnlyByItsWholeId(String message, String id, boolean named) {
        assertThat(Message.of(message).namesAnyOf(Set.of(id))).isEqualTo(named);
    }
}
