package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.history.Releases.First;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReleasesTest extends WrittenHistory {
    private String tagged(String tag, String commit) throws IOException {
        writer.tag(tag, commit);
        return commit;
    }

    private static String reverts(String subject, String commit) {
        return subject + "\n\nThis reverts commit " + commit + ".";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v1.4",
                "v7",
                "1.4.0.Final",
                "v1.4.0.RELEASE",
                "1.4.SP1",
                "rel/shop-1.4",
                "SHOP_1_4_0",
                "REL-1_4",
                "V_1_4_P1",
                "shop-1-4-0",
                "krb5-1.4-final",
                "jetty-1.4.0.v20200101",
                "1.4.0-12",
                "1.4.post1",
                "v1.4.0+build.5",
                "1.4.0-incubating",
                "2023.03.20",
                "RELEASE.2023-03-20T20-16-18Z",
                "1.4v",
                "next-1.4.0",
                "base-x@1.4.0",
                "@acme/test@1.4.0"
            })
    void aFinalRelease(String tag) throws IOException {
        String fix = tagged(tag, writer.commit("Fix", file("a.c", "a"), start));
        String more = writer.commit("More", file("a.c", "b"), fix);

        assertThat(history(more).releases().havingOnly(List.of(fix), List.of(more)))
                .containsExactly(tag);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.4.0.a",
                "1.4a",
                "1.4b2",
                "1.4c1",
                "1.4.0rc1",
                "v1.4.0-beta.1",
                "1.4.0.CR1",
                "1.4.0-M2",
                "1.4.0.pr1",
                "1.4.dev0",
                "SHOP_1_4_BETA1",
                "rc-1_4_0-1",
                "1.4.0-SNAPSHOT",
                "v1.4.0-next.3",
                "shop-1.4-release-vote1",
                "1.4.0-incubating-RC1",
                "v1.4.0-insiders.2"
            })
    void aPreReleaseIsNamedOnlyIfNoReleaseHasTheFix(String tag) throws IOException {
        String fix = tagged(tag, writer.commit("Fix", file("a.c", "a"), start));
        String more = writer.commit("More", file("a.c", "b"), fix);
        History history = history(more);

        assertThat(history.firstRelease(fix)).contains(tag);
        assertThat(history.releases().havingOnly(List.of(fix), List.of(more))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stable",
                "CVE-2015-1819",
                "builds/101",
                "vue3",
                "2.10.x",
                "develop-20240101",
                "base_8.1",
                "2023.1-eol"
            })
    void noRelease(String tag) throws IOException {
        String fix = tagged(tag, writer.commit("Fix", file("a.c", "a"), start));
        History history = history(fix);

        assertThat(history.firstRelease(fix)).isEmpty();
        assertThat(history.tags().of(fix)).containsExactly(tag);
    }

    @ParameterizedTest
    @CsvSource({
        "v2.0.0-0, v2.0.0, v2.0.0",
        "v2.0.0, v2.0.0-1, v2.0.0 v2.0.0-1",
        "1.1a, 1.1, 1.1",
        "1.1.1, 1.1.1a, 1.1.1 1.1.1a",
        "1.0.2, 1.0.2za, 1.0.2 1.0.2za"
    })
    void theOrderOfTagsTellsWhatALetterOrNumberMeans(String older, String newer, String finals) throws IOException {
        String fix = tagged(older, writer.commit("Fix", file("a.c", "a"), start));
        String more =
                writer.commit("More", file("a.c", "c"), tagged(newer, writer.commit("Next", file("a.c", "b"), fix)));

        assertThat(String.join(" ", history(more).releases().havingOnly(List.of(fix), List.of(more))))
                .isEqualTo(finals);
    }

    @ParameterizedTest
    @CsvSource({
        "packages/server/, packages/server/README, server@",
        "packages/server/, packages/server/package.json, @acme/server@",
        "packages/acme-server/, packages/acme-server/package.json, @acme/server@",
        "server/, server/Cargo.toml, server-v",
        "sdk/server/, sdk/server/go.mod, sdk/server/v"
    })
    void aPackageHasItsOwnReleases(String folder, String manifest, String series) throws IOException {
        String early =
                tagged("v0.9.0", writer.commit("Add a server", Map.of(manifest, "m", folder + "a.c", "a"), start));
        String own = tagged(series + "1.0.0", writer.commit("Release it", Map.of(manifest, "n"), early));
        String fix = writer.commit("Fix", Map.of(folder + "a.c", "b", "CHANGELOG.md", "Fixed"), own);
        String main =
                tagged(series + "1.0.1", writer.commit("Fix the rest", file("main.c", "a"), tagged("v1.1.0", fix)));
        String more = tagged("v1.2.0", writer.commit("Serve more", file(folder + "a.c", "c"), main));
        History history = history(more);

        assertThat(history.firstRelease(early)).contains("v0.9.0");
        assertThat(history.releases().of(fix)).containsExactly(series + "1.0.1");
        assertThat(history.releases().of(main)).containsExactly("v1.2.0");
        assertThat(history.firstRelease(more)).isEmpty();
        assertThat(history.releases().havingOnly(List.of(fix), List.of(more))).containsExactly(series + "1.0.1");
        assertThat(history.releases().havingOnly(List.of(main), List.of(more))).isEmpty();
    }

    @Test
    void aPackageWhoseTagsEndedComesWithTheProject() throws IOException {
        String own = tagged("jit-v0.1", writer.commit("Begin", Map.of("jit/Cargo.toml", "m"), start));
        String fix = tagged("v1.0", writer.commit("Fix", file("jit/a.c", "a"), own));
        String late = tagged("v2.0", writer.after(Duration.ofDays(800)).commit("More", file("a.c", "b"), fix));

        assertThat(history(late).firstRelease(fix)).contains("v1.0");
    }

    @Test
    void aLateReleaseFromBeforeTheMoveLeavesAPackageInItsFolder() throws IOException {
        String own =
                tagged("parser@2.0", writer.commit("Move", file("packages/parser/a.c", "a"), tagged("v1.0", start)));
        String fix = writer.commit("Fix", file("main.c", "a"), own);
        String next = tagged("parser@2.1", writer.commit("Parse more", file("packages/parser/a.c", "b"), fix));
        String old = tagged("parser@1.1", writer.commit("Mend the old one", file("a.c", "c"), start));

        assertThat(history(next, old).firstRelease(fix)).isEmpty();
    }

    @Test
    void aPackageThatMovedToTheTopIsTheProject() throws IOException {
        String early = tagged("shop-0.1", writer.commit("Begin", Map.of("shop/pom.xml", "m"), start));
        String moved = writer.commit("Move", Map.of("shop/pom.xml", "", "pom.xml", "m"), early);
        String fix = tagged("rel/shop-1.0", writer.commit("Fix", file("a.c", "a"), moved));

        assertThat(history(tagged("support/shop-1.1", writer.commit("More", file("a.c", "b"), fix)))
                        .firstRelease(fix))
                .contains("rel/shop-1.0");
    }

    @Test
    void aReleaseHasAMergeIfItHasAllTheSourceThatItBrought() throws IOException {
        String one = writer.commit("Check one", file("a.c", "a"), start);
        String two = writer.commit("Check two", file("b.c", "b"), one);
        String merge = writer.commit("Merge", Map.of(), start, writer.commit("Tell", file("NEWS.md", "x"), two));
        String half = tagged("v1.0.1", writer.commit("Check one", file("a.c", "a"), start));
        String whole = tagged("v1.0.2", writer.commit("Check two", file("b.c", "b"), half));
        String last = tagged("v2.0", writer.commit("More", file("c.c", "c"), merge));

        assertThat(history(last, whole).firstRelease(merge)).contains("v1.0.2");
    }

    @Test
    void aSeriesThatCarriesOnTheNumbersCountsThoughTheOldOneIsMaintained() throws IOException {
        String old = tagged("v27.0", writer.commit("Begin", file("a.c", "a"), start));
        String last = tagged("v28.0", writer.commit("Go on", file("a.c", "b"), old));
        String fix = tagged("shop-v29.0", writer.commit("Check it", file("a.c", "c"), last));
        String maintained = tagged("v27.1", writer.commit("Mend the old line", file("b.c", "b"), old));

        assertThat(history(fix, maintained).firstRelease(fix)).contains("shop-v29.0");
    }

    @Test
    void aReleaseInWhichAFixWasSilentlyUndoneLacksNoFollowUp() throws IOException {
        String fix = tagged("v1.0", writer.commit("Check it", file("a.c", "check"), start));
        String undone = tagged("v1.1", writer.commit("Simplify", file("a.c", ""), fix));
        String more = writer.commit("Check more", file("b.c", "check"), undone);

        assertThat(history(more).releases().havingOnly(List.of(fix), List.of(more), List.of(undone)))
                .containsExactly("v1.0");
    }

    @Test
    void aRenamedSeriesCountsAndOneBesideTheMainDoesNot() throws IOException {
        String first = tagged("shop-1.0", writer.commit("Begin", file("shop/a.c", "a"), start));
        String second = tagged("v1.1", writer.commit("Go on", file("shop/a.c", "b"), first));
        String fix = tagged("abi-12.1", writer.commit("Fix", file("shop/a.c", "c"), second));
        String last = tagged("v1.2", writer.commit("More", file("shop/a.c", "d"), fix));
        String late =
                tagged("mall-2.0", writer.after(Duration.ofDays(30)).commit("Rename", file("shop/a.c", "e"), last));
        History history = history(late);

        assertThat(history.firstRelease(first)).contains("shop-1.0");
        assertThat(history.firstRelease(fix)).contains("v1.2");
        assertThat(history.firstRelease(late)).contains("mall-2.0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Reapply \"Escape the title\"~~This reverts commit REVERT.",
                "Revert \"Revert \"Escape the title\"\"",
                "Reland \"Escape the title\"",
                "Escape the title",
                "Second try~~(cherry picked from commit FIX)",
                "Second try~~It was lost when we said: This reverts commit FIX. Follow-up to FIX."
            })
    void aRevertedFixIsFirstInTheReleaseThatAppliesItAgain(String message) throws IOException {
        String fix = writer.commit("Escape the title", file("a.c", "ab"), start);
        String revert =
                tagged("v1.1", writer.commit(reverts("Revert \"Escape the title\"", fix), file("a.c", ""), fix));
        String tip = revert;
        for (int i = 0; i < 5; i++) {
            tip = writer.commit("Work " + i, file("b.c", "" + i), tip);
        }
        String said = message.replace('~', '\n').replace("REVERT", revert).replace("FIX", fix);
        String again = tagged("v1.2", writer.commit(said, file("a.c", "ab"), tip));
        String gone = tagged("v1.3", writer.commit(reverts("Undo it after all", again), file("a.c", ""), again));
        History history = history(gone);

        assertThat(history.releases().of(fix)).containsExactly("v1.2");
        assertThat(history.releases().first(List.of(fix))).contains(new First("v1.2", again));
        assertThat(ids(history.undoneBy(fix))).containsExactly(revert);
    }

    @Test
    void aPartialRevertLeavesTheFix() throws IOException {
        String fix = writer.commit("Fix", file("a.c", "abcd"), start);
        History history = history(tagged("v1.1", writer.commit("Partly revert " + fix, file("a.c", "abc"), fix)));

        assertThat(history.firstRelease(fix)).contains("v1.1");
        assertThat(history.undoneBy(fix)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Revert \"Merge branch 'xss'\"",
                "Revert \"Escape more\"~~This reverts commit MERGE, reversing~changes made to MAIN."
            })
    void aRevertedMergeUndoesWhatItBrought(String message) throws IOException {
        String fix = writer.commit("Fix", file("a.c", "ab"), start);
        String main = writer.commit("Other", file("b.c", "x"), start);
        String merge = writer.commit("Merge branch 'xss'", file("a.c", "ab"), main, fix);
        String said = message.replace('~', '\n').replace("MERGE", merge).replace("MAIN", main);
        String revert = tagged("v1.1", writer.commit(said, file("a.c", ""), merge));
        History history =
                history(tagged("v1.2", writer.commit(reverts("Bring it back", revert), file("a.c", "ab"), revert)));

        assertThat(history.releases().of(fix)).containsExactly("v1.2");
        assertThat(history.releases().of(main)).containsExactly("v1.1", "v1.2");
    }

    @Test
    void aRevertThatWasPickedToABranchUndoesTheBackportAlone() throws IOException {
        String fix = writer.commit("Escape the title", file("a.c", "ab"), start);
        String backport = writer.commit("[1.x] Escape the title", file("a.c", "ab"), start);
        String revert =
                tagged("v1.0.1", writer.commit(reverts("Revert \"Escape the title\"", fix), file("a.c", ""), backport));
        History history = history(tagged("v2.0", writer.commit("More", file("b.c", "x"), fix)), revert);

        assertThat(history.firstRelease(fix)).contains("v2.0");
        assertThat(history.firstRelease(backport)).contains("v2.0");
    }

    @Test
    void aReleaseThatRevertedTheFollowUpHasHalfTheFix() throws IOException {
        String fix = writer.commit("Fix", file("a.c", "a"), start);
        String rest = tagged("v1.1", writer.commit("Fix the rest", file("a.c", "ab"), fix));
        String half = tagged("v1.2", writer.commit("Revert \"Fix the rest\"", file("a.c", "a"), rest));
        History history = history(tagged("v1.3", writer.commit("Revert \"Fix\"", file("a.c", ""), half)));

        assertThat(history.releases().havingOnly(List.of(fix), List.of(rest))).containsExactly("v1.2");
    }
}
