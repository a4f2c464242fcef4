package fixtrace.advisory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommitLinkTest {
    private static final String ID = "0123abcd".repeat(5);

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
        https://example.org/Acme/Shop/commit/ID example.org/acme/shop
        http://www.github.com/acme/shop/commit/ID.patch github.com/acme/shop
        https://ci:secret@example.org/acme/shop.git/commit/ID#diff-1 example.org/acme/shop
        https://example.org/acme/shop/commits/ID/ example.org/acme/shop
        https://example.org/acme/shop/pull/3/commits/ID example.org/acme/shop
        https://example.org/acme/shop/pull/3/files/ID example.org/acme/shop
        https://example.org/acme/shop/pulls/3/commits/ID example.org/acme/shop
        https://example.org/acme/tools/shop/-/commit/ID?merge_request_iid=3 example.org/acme/tools/shop
        https://example.org/acme/shop/-/merge_requests/3/diffs?commit_id=ID example.org/acme/shop
        https://example.org/acme/shop/merge_requests/3/diffs?diff_id=7&commit_id=ID example.org/acme/shop
        https://example.org/acme/shop.git/commit/?id=ID example.org/acme/shop
        https://example.org/acme/shop.git/commit/src/a.c?h=stable&id=ID example.org/acme/shop
        https://example.org/acme/shop/patch/?id=ID example.org/acme/shop
        https://example.org/?p=acme/shop.git;a=commit;h=ID example.org/acme/shop
        https://example.org/gitweb/?p=shop.git%3Ba=commitdiff%3Bh=ID example.org/shop
        https://example.org/git/gitweb.cgi?a=commit&h=ID&p=shop.git example.org/git/shop
        https://example.org/shop.git/commitdiff/ID example.org/shop
        https://example.org/acme/shop/+/ID example.org/acme/shop
        https://example.org/acme/shop/+/ID%5E%21/#F0 example.org/acme/shop
        https://git.kernel.org/stable/c/ID git.kernel.org/pub/scm/linux/kernel/git/stable/linux
        https://web.archive.org/web/20200101000000/https://example.org/acme/shop/commit/ID example.org/acme/shop
        """)
    void eachForgeLinksToACommitInItsOwnWay(String url, String place) {
        CommitLink link = CommitLink.in(url.replace("ID", ID)).orElseThrow();
        assertThat(link.place()).isEqualTo(place);
        assertThat(link.id()).isEqualTo(ID);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.org/acme/shop/blob/ID/a.c",
                "https://example.org/acme/shop/compare/ID...ID",
                "https://example.org/acme/shop/pull/3/files/ID..ID",
                "https://example.org/acme/shop/pull/1234567",
                "https://example.org/acme/shop/commits/feedback",
                "https://example.org/acme/shop/+/ID/DEPS",
                "https://example.org/c/shop/+/1234567",
                "https://example.org/acme/shop.git/tree/a.c?id=ID",
                "https://example.org/?p=shop.git;a=blob;f=a.c;h=ID"
            })
    void aFileARangeOrAReviewIsNoCommit(String url) {
        assertThat(CommitLink.in(url.replace("ID", ID))).isEmpty();
    }
}
