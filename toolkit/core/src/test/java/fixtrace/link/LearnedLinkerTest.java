package fixtrace.link;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.link.learned.Prevalence;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class LearnedLinkerTest {
    private static final Linker FIELDED = Linkers.named("fielded").get();

    private static Issue issue(String key, String title, int openedDaysBefore) {
        return new Issue(
                key,
                title,
                "",
                List.of("a comment"),
                Samples.START.minus(Duration.ofDays(openedDaysBefore)),
                Samples.START.minus(Duration.ofDays(openedDaysBefore - 1)));
    }

    @Test
    void datesDecideBetweenEqualTitlesAndProbabilitiesSumToAtMostOne() {
        Pool pool = Samples.corpus(
                        issue("A-1", "Socket leak in broker", 900),
                        issue("A-2", "Socket leak in broker", 1),
                        issue("A-3", "Typo in manual", 30))
                .pool();
        List<Link> links = FIELDED.rank(Samples.commit("Fix the socket leak in the broker"), pool);
        assertThat(links).extracting(Link::issue).startsWith("A-2").hasSize(3);
        assertThat(links.stream().mapToDouble(Link::score).sum()).isBetween(0.5, 1.0);
    }

    @Test
    void itLinksUndatedIssuesAndDeclinesWhenNothingFits() {
        Pool pool = Samples.corpus(
                        Samples.issue("A-1", "Socket leak in broker"),
                        Samples.issue("A-2", "Typo in manual"),
                        Samples.issue("A-3", "Slow start"))
                .pool();
        assertThat(Prevalence.favoursLink(FIELDED.rank(Samples.commit("Fix the socket leak in the broker"), pool)))
                .isTrue();
        assertThat(Prevalence.favoursLink(FIELDED.rank(Samples.commit("Paint the window green"), pool)))
                .isFalse();
    }

    @Test
    void atCommitTimeThereAreNoCommentsResolutionsOrLaterIssues() {
        Pool known = Samples.corpus(issue("A-1", "before", 1), issue("A-2", "after", -1))
                .pool()
                .knownAt(Samples.START);
        assertThat(known.issues())
                .containsExactly(
                        new Issue("A-1", "before", "", List.of(), Samples.START.minus(Duration.ofDays(1)), null));
    }

    @Test
    void aDoubtfulLinkFollowsTheRestOfItsBatch() {
        Function<Double, Double> among = others -> Prevalence.adjusted(DoubleStream.concat(
                                DoubleStream.of(0.5),
                                DoubleStream.generate(() -> others).limit(200))
                        .mapToObj(score -> List.of(new Link("A-1", score)))
                        .toList())
                .get(0)
                .get(0)
                .score();
        assertThat(among.apply(0.99)).isGreaterThan(0.9);
        assertThat(among.apply(0.01)).isLessThan(0.1);
    }
}
