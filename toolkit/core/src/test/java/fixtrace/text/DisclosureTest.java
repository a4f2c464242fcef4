package fixtrace.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DisclosureTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "fix_CVE-2021-4567",
                "Merge commit from fork",
                "Merge pull request from GHSA-2222-3333-4444",
                "Prevent a DoS in the parser",
                "Fix SQL injection",
                "[SECURITY-123] Check permissions",
                "security: escape titles",
                "Stop path traversal",
                "Fix heap-buffer-overflow",
                "Fix OOB read",
                "Fix IDOR in invoices",
                "Fix SSTI in mail templates",
                "Fix a UAF in the cache",
                "Close a padding oracle",
                "Guard against replay attacks",
                "[sec] Check the size",
                "fix(sec): check the size",
                "Check the size (TALOS-2021-1234)",
                "See SA-CORE-2019-003",
                "See PMASA-2016-1",
                "See JVN#12345678",
                "See OSVDB-12345",
                "fix_xss_in_title"
            })
    void aMessageThatTellsOfAVulnerability(String message) {
        assertThat(Message.of(message).discloses()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Convert DOS line ends",
                "Fix DOS line endings",
                "Use dependency injection",
                "Fix dependency injection",
                "Speed up tree traversal",
                "Fix text overflow in the menu",
                "Upgrade Spring Security",
                "Merge branch script-security-1.68",
                "Add DSA-2048-256 key generation",
                "Set CAN 200000 baud",
                "Tidy up\n\nSigned-off-by: Mal <mal19851@example.com>",
                "Thank Elsa 2019 1",
                "See Stack Overflow",
                "Return 401 Unauthorized",
                "Sanitize file names in the test",
                "Show the timeout (sec) in the log",
                "Show the timeout [sec]",
                "Shorten the attack time of the envelope",
                "Add attack and release to the compressor",
                "Raise attack damage",
                "Exploit parallelism in the loop",
                "Send OOB data",
                "Bump a\n\n[Score](https://docs.github.com/en/github/managing-security-vulnerabilities/about-dependabot-security-updates#about-compatibility-scores)",
                "Add FIDO UAF support",
                "Fix dos2unix call",
                "Add source maps"
            })
    void oneThatOnlyUsesItsWords(String message) {
        assertThat(Message.of(message).discloses()).isFalse();
    }
}
