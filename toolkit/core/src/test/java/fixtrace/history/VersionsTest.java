package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.model.Revision;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsTest extends WrittenHistory {
    private String fix;
    private String backport;

    /** 1.9.0, then 1.10.0 with its candidate and 2.0.0 on the main line, and 1.9.1 and 1.9.2 on a branch. */
    private Versions versions() throws IOException {
        writer.tag("v1.9.0", start);
        String candidate = writer.commit("Prepare", file("a.c", "a"), start);
        writer.tag("v1.10.0-rc1", candidate);
        fix = writer.commit("Fix", file("a.c", "ab"), candidate);
        writer.tag("v1.10.0", fix);
        String last = writer.commit("More", file("a.c", "abc"), fix);
        writer.tag("v2.0.0", last);
        String old = writer.commit("Old", file("b.c", "a"), start);
        writer.tag("v1.9.1", old);
        backport = writer.commit("Fix", file("a.c", "b"), old);
        writer.tag("v1.9.2", backport);
        return history(last, backport).versions();
    }

    @ParameterizedTest
    @CsvSource({
        "1.10, v1.10.0, true",
        "v1.10.0.Final, v1.10.0, true",
        "1.10.0rc1, v1.10.0-rc1, true",
        "1.9.0.5, v1.9.1, false"
    })
    void aVersionIsFoundHoweverItIsSpelt(String written, String tag, boolean exact) throws IOException {
        assertThat(versions().from(written))
                .singleElement()
                .returns(tag, Versions.Step::tag)
                .returns(exact, Versions.Step::exact);
    }

    @Test
    void aVersionOfAnotherProjectIsNotFound() throws IOException {
        Versions versions = versions();

        assertThat(List.of("0.5", "1.2", "1.11", "3.0", "latest"))
                .flatMap(versions::from)
                .isEmpty();
    }

    @Test
    void aFinalReleaseFollowsTheFinalOneBeforeItByNumber() throws IOException {
        Versions versions = versions();

        assertThat(versions.from("1.10.0").get(0).previous().map(Revision::id)).contains(backport);
        assertThat(versions.after("1.9.2")).map(Versions.Step::tag).containsExactly("v1.10.0");
    }

    @Test
    void eachLineHasItsFirstFixedRelease() throws IOException {
        Versions versions = versions();

        assertThat(versions.firstOfEachLine(List.of(fix, backport))).containsExactly("v1.10.0", "v1.9.2");
        assertThat(versions.firstOfEachLine(List.of(fix))).containsExactly("v1.10.0");
    }
}
