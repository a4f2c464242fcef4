package fixtrace.link;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fixtrace.Samples;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrLinkTest {
    private static final Linker FRLINK = Linkers.named("frlink").get();

    @Test
    void referencesAreKeysThatTheTrackerHas() {
        Commit commit = Samples.commit("AMQ-12: read UTF-8, fixes #7 and other/lib#9 (AMQ-12)");
        assertThat(References.in(commit)).containsExactly("AMQ-12", "UTF-8", "acme/shop#7", "other/lib#9");
        assertThat(Samples.corpus(
                                Samples.issue("AMQ-12", ""),
                                Samples.issue("acme/shop#9", ""),
                                Samples.issue("acme/shop#7", ""))
                        .namedBy(commit))
                .containsExactly("AMQ-12", "acme/shop#7");
    }

    @Test
    void whatGivesALinkAwayIsRemoved() {
        assertThat(Words.stems(
                        References.removedFrom("AMQ-12 leak, see #7 https://example.org/x\ngit-svn-id: trunk@1 abc")))
                .containsExactly("leak", "see");
    }

    @Test
    void theTextCosineIsThatOfSmoothedTfIdf() {
        Corpus corpus =
                Samples.corpus(Samples.issue("A-1", "socket leak leak"), Samples.issue("A-2", "socket timeout"));
        double rare = Math.log(3 / 2.0) + 1; // socket is in both issues, and weighs 1
        List<Link> links = FRLINK.rank(Samples.commit("socket leak unheard"), corpus.pool());
        assertThat(links).extracting(Link::issue).containsExactly("A-1", "A-2");
        assertThat(links.get(0).score())
                .isCloseTo((1 + 2 * rare * rare) / Math.hypot(1, rare) / Math.hypot(1, 2 * rare), within(1e-6));
        assertThat(links.get(1).score()).isCloseTo(1 / (1 + rare * rare), within(1e-6));
    }

    @Test
    void sourceFilesCountOnlyByTheirCodeTermsAndDocumentsByAllWords() {
        Pool pool = Samples.corpus(Samples.issue("A-1", "timeout"), Samples.issue("A-2", "crash in readBuffer"))
                .pool();
        assertThat(FRLINK.rank(Samples.commit("x", Samples.adding("A.java", "timeout readBuffer")), pool))
                .extracting(Link::issue)
                .containsExactly("A-2");
        assertThat(FRLINK.rank(Samples.commit("x", Samples.adding("notes.txt", "timeout")), pool))
                .extracting(Link::issue)
                .containsExactly("A-1");
        assertThat(FRLINK.rank(Samples.commit("nothing shared"), pool)).isEmpty();
    }

    @Test
    void fileRelevanceIgnoresSourceFilesThatShareNothingWithTheIssue() {
        Pool pool = Samples.corpus(Samples.issue("A-1", "readBuffer"), Samples.issue("A-2", "paintWindow"))
                .pool();
        Commit commit =
                Samples.commit("x", Samples.adding("A.java", "readBuffer"), Samples.adding("B.java", "paintWindow"));
        assertThat(FRLINK.rank(commit, pool).get(0).score()).isCloseTo(Math.sqrt(0.5), within(1e-6));
        assertThat(Linkers.named("frlink")
                        .with("file-relevance", true)
                        .get()
                        .rank(commit, pool)
                        .get(0)
                        .score())
                .isCloseTo(1, within(1e-6));
    }

    @Test
    void coverageKeepsTheBestShareOfAllUnlinkedCommits() {
        List<Optional<Link>> best = List.of(
                Optional.of(new Link("A-1", 0.2)),
                Optional.empty(),
                Optional.of(new Link("A-2", 0.9)),
                Optional.of(new Link("A-3", 0.5)));
        assertThat(Recovery.covering(0.5, best))
                .containsExactly(Optional.empty(), Optional.empty(), best.get(2), best.get(3));
        assertThat(Recovery.covering(1, best)).isEqualTo(best);
    }

    @Test
    void poolsAreLimitedToTheProjectOrThePeriod() {
        Corpus corpus = Samples.corpus(
                Samples.issue("SHOP-1", ""),
                Samples.issue("acme/shop#2", ""),
                new Issue("OTHER-1", "", "", List.of(), Samples.START, null));
        List<Commit> commits =
                List.of(Samples.commit("SHOP-77 an issue that is not in the corpus"), Samples.commit("unlinked"));
        assertThat(new Recovery(Linkers.named("frlink"), 1, true, "", false)
                        .pools(commits, corpus)
                        .apply(commits.get(1))
                        .issues())
                .extracting(Issue::key)
                .containsExactly("SHOP-1", "acme/shop#2");
        assertThat(new Recovery(Linkers.named("frlink"), 1, false, "", true)
                        .pools(commits, corpus)
                        .apply(commits.get(1))
                        .issues())
                .extracting(Issue::key)
                .containsExactly("OTHER-1");
    }

    @Test
    void searchingAroundMarksRemovesWhatSearchingEverywhereWould() {
        List<String> pieces = List.of("AB", "-", "12", "#", "http", "://", " ", "\n", "x", "git-svn-id:", "é", "(");
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            String text =
                    random.ints(10, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
            assertThat(References.removedFrom(text))
                    .as(text)
                    .isEqualTo(text.replaceAll("\\b[A-Z][A-Z0-9]++-\\d++", " ")
                            .replaceAll("(?im)^[ \\t]*+git-svn-id:.*+|https?://\\S++|#\\d++", ""));
        }
    }
}
