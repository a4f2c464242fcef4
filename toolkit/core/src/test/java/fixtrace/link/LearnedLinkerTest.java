package fixtrace.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Iterables;
import fixtrace.Samples;
import fixtrace.learn.tree.Boosting;
import fixtrace.learn.tree.Trees;
import fixtrace.link.learned.Prevalence;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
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

    @Test
    void boostingLearnsToChooseAndWhenToChooseNone() {
        Random random = new Random(1);
        Trees trees = new Boosting(60, 2, 0.3)
                .fit(
                        Stream.generate(() -> {
                                    List<float[]> options = Stream.generate(
                                                    () -> new float[] {random.nextInt(10), random.nextFloat()})
                                            .limit(3)
                                            .toList();
                                    return new Boosting.Choice(
                                            options, Iterables.indexOf(options, option -> option[0] == 9));
                                })
                                .limit(500)
                                .toList(),
                        1);
        assertThat(trees.probabilities(List.of(new float[] {3, 0.5f}, new float[] {9, 0.5f})))
                .containsExactly(new double[] {0, 1}, within(0.05));
        assertThat(trees.probabilities(List.of(new float[] {3, 0.5f}, new float[] {8, 0.5f})))
                .containsExactly(new double[] {0, 0}, within(0.05));
    }
}
