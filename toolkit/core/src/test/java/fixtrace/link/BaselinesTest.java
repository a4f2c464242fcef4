package fixtrace.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fixtrace.Samples;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselinesTest {
    @Test
    void bm25FollowsItsFormula() {
        Pool pool = Samples.corpus(
                        Samples.issue("A-1", "leak leak socket"),
                        Samples.issue("A-2", "leak"),
                        Samples.issue("A-3", "colour button"))
                .pool();

        List<Link> links =
                Linkers.named("bm25").get().rank(Samples.commit("leak leak", Samples.adding("src/Socket.java")), pool);

        // Three issues of mean length 2. Two have "leak", and one "socket".
        double first = Math.log(1.6) * 2 / (2 + 1.65) + Math.log(8 / 3.0) / (1 + 1.65);
        assertThat(links).extracting(Link::issue).containsExactly("A-1", "A-2");
        assertThat(links.get(0).score()).isCloseTo(first, within(1e-6));
        assertThat(links.get(1).score()).isCloseTo(Math.log(1.6) / (1 + 0.75), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "'Fix: sockets leak on restart', A.java, '', true",
        "Close it, Bug4711Test.java, '', true",
        "Close it, A.java, Fixed in abcdef1., true",
        "Sockets leak, Bug47110Test.java, Fixed in abcdef2., false"
    })
    void aTitleANumberOrAnIdGivesALinkAway(String message, String path, String comment, boolean expected) {
        Commit commit = new Commit(
                "acme/shop", "abcdef1234", message, Samples.START, "", List.of(Samples.adding(path, "close()")));

        assertThat(GivenAway.by(
                        commit, new Issue("A-4711", "Socket leaks on restart", "", List.of(comment), null, null)))
                .isEqualTo(expected);
    }
}
