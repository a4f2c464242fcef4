package fixtrace.link;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.model.Link;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MentionsTest {
    private static final Corpus CORPUS = new Corpus(
            Stream.of(
                            "acme/shop#1",
                            "acme/shop#12",
                            "acme/shop#33",
                            "acme/shop#39",
                            "acme/shop#333",
                            "SHOP-1",
                            "SHOP-12",
                            "MY_SHOP-3")
                    .map(key -> Samples.issue(key, ""))
                    .toList(),
            Samples.WORKERS);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "See #1, fixes #33 | acme/shop#33 acme/shop#1",
                "After SHOP-1: Closes: shop-12 | SHOP-12 SHOP-1",
                "#12 Export invoices | acme/shop#12",
                "Fixes#12, GH-1 and issue 33 | acme/shop#12 acme/shop#1 acme/shop#33",
                "See #1. Resolves https://example.org/ACME/Shop/issues/12#issuecomment-5 | acme/shop#12 acme/shop#1",
                "https://example.org/jira/browse/SHOP-12 | SHOP-12",
                "Merge branch 'feature/shop-12_cart' | SHOP-12",
                "fix_SHOP-12 and my_shop-3 | SHOP-12 MY_SHOP-3",
                "Merge pull request #77 from ada/fix/12-cart | acme/shop#12",
                "Merge branch 'issue-33' | acme/shop#33",
                "Fix the colour of links, see #333 | acme/shop#333",
                "SHOP-999 after SHOP-1 | SHOP-1 SHOP-999",
                "Fixes #999 (#12) | acme/shop#999 acme/shop#12",
                "Tidy (#77) | \"\"",
                "Crash~  #0 0x4f in parse~  #1 0x5a in main | \"\"",
                "Crash~#12 /var/www/index.php(3): run() | \"\"",
                "Make it #12ab34, &#39; or color: #333 | \"\"",
                "Bump <a href='https://example.org/other/lib/issues/12'>#12</a> and [#1](https://example.org/other/lib/pull/1) | \"\"",
                "other/lib#12, Cart#1, `#33` and https://example.org/page#39 | \"\"",
                "Release shop-1.2 with UTF-8 for shop-99 | \"\""
            })
    void aMessageNamesWhatItsTrackerWouldLink(String message, String keys) {
        assertThat(String.join(" ", new Mentions(CORPUS, true).in(message.replace('~', '\n'), "my-clone")))
                .isEqualTo(keys);
    }

    @Test
    void amongSeveralRepositoriesANumberBelongsToItsOwn() {
        assertThat(new Mentions(CORPUS, false).in("Fixes #12", "acme/blog")).isEmpty();
        assertThat(new Mentions(CORPUS, false).in("Fixes #12", "fork/Shop")).containsExactly("acme/shop#12");
    }

    @Test
    void accentsMatchHoweverTheyAreEncoded() {
        Pool pool = Samples.corpus(Samples.issue("A-1", "cr\u00e8me caf\u00e9"), Samples.issue("A-2", "nai\u0308ve"))
                .pool();
        Linker linker = Linkers.named("bm25").get();

        assertThat(linker.rank(Samples.commit("cre\u0300me"), pool))
                .extracting(Link::issue)
                .containsExactly("A-1");
        assertThat(linker.rank(Samples.commit("na\u00efve"), pool))
                .extracting(Link::issue)
                .containsExactly("A-2");
    }
}
