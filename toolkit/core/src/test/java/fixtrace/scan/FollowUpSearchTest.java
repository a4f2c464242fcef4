package fixtrace.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.Samples;
import fixtrace.model.InputException;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.supbc.decision.FittedFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fix on main and on a stable branch. Each has a follow-up that the other lacks, and one on main has its own in turn. */
class FollowUpSearchTest {
    private static final String FIX = "Fix a buffer overflow in the packet parser";
    private static final String CHECKED = "parse();\nif (length > limit) return -1;\n";

    @TempDir
    Path folder;

    private GitRepository repository;
    private String fix;
    private String backport;
    private String onMain;
    private String onStable;
    private String inTurn;
    private String menu;

    @BeforeEach
    void write() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("repo"))) {
            String start = writer.commit("Start", Map.of("read.c", "parse();\n"));
            menu = writer.commit("Draw a menu", Map.of("menu.c", "menu();\n"), start);
            fix = writer.commit(FIX, Map.of("read.c", CHECKED), menu);
            backport = writer.commit(
                    FIX + "\n\n(cherry picked from commit " + fix + ")", Map.of("read.c", CHECKED), start);
            onMain = writer.commit("Free it\n\nFixes: " + fix, Map.of("free.c", "free(buffer);\n"), fix);
            onStable = writer.commit("Say so\n\nFixes: " + backport, Map.of("NOTES.md", "Limits.\n"), backport);
            inTurn = writer.commit("Log it\n\nFollow-up to " + onMain, Map.of("log.c", "log(size);\n"), onMain);
            writer.branch("main", inTurn);
            writer.branch("stable", onStable);
            writer.tag("the-fix", fix);
            writer.tag("v1.0.1", backport);
        }
        repository = GitRepository.open(folder.resolve("repo"));
    }

    @AfterEach
    void close() {
        repository.close();
    }

    @Test
    void aFixAndItsBackportShareTheirWholeChain() {
        for (String copy : List.of(fix, backport)) {
            assertThat(Supplements.of(repository, copy).chain(copy))
                    .extracting(Judgement::child)
                    .containsExactlyInAnyOrder(onMain, onStable, inTurn);
        }
    }

    @Test
    void aChainIsAskedForByAnyName() {
        Supplements found = Supplements.of(repository, "the-fix");

        assertThat(found.chain("the-fix"))
                .hasSize(3)
                .isEqualTo(found.chain(fix))
                .isEqualTo(found.chain(fix.substring(0, 8)));
        assertThatThrownBy(() -> found.chain("no-such-tag")).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> found.chain(menu)).hasMessageContaining("not among the fixes that were followed");
    }

    @Test
    void everyWayToAskGivesTheSameAnswer() throws IOException {
        List<Judgement> named = Supplements.of(repository, fix).chain(fix);
        FollowUpSearch search = new FollowUpSearch(repository, FittedFinder.shipped(), Samples.WORKERS);
        Path pairs = Files.writeString(folder.resolve("pairs.csv"), "fix,child\n" + fix + "," + onMain);

        assertThat(Supplements.in(repository).chain(fix)).isEqualTo(named);
        assertThat(search.ofBugFixes(menu + ".." + fix).chain(fix)).isEqualTo(named);
        assertThat(search.ofPairs(pairs).judgements()).containsExactly(named.get(0));
        assertThat(finding().followUps())
                .extracting(it -> it.judgement().child())
                .containsExactlyInAnyOrder(onMain, onStable, inTurn);
    }

    @Test
    void onlyTheDefaultFindersScoreIsCalledAChance() {
        assertThat(Supplements.of(repository, menu).judgements().get(0).howSure())
                .matches("\\d\\d?% sure");
        assertThat(Supplements.of(repository, menu, "local").judgements().get(0).howSure())
                .startsWith("score ");
        assertThat(Supplements.of(repository, fix).chain(fix).get(0).howSure()).isEqualTo("declared");
    }

    @Test
    void aReleaseHasHalfTheFixOnlyIfItLacksCode() {
        for (Finding.FollowUp followUp : finding().followUps()) {
            boolean onlyDocuments = followUp.judgement().child().equals(onStable);
            assertThat(followUp.lacking()).isEqualTo(onlyDocuments ? List.of() : List.of("v1.0.1"));
        }
    }

    @Test
    void aFollowUpCountsOnceOnHoweverManyBranches() throws IOException {
        String first;
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("thrice"))) {
            fix = writer.commit(FIX, Map.of("read.c", CHECKED));
            first = writer.commit("Free the parser's buffer\n\nFixes: " + fix, Map.of("free.c", "free(it);\n"), fix);
            writer.branch("main", writer.commit("Go on", Map.of("a.c", "on();\n"), first));
            for (String branch : List.of("1.x", "2.x")) {
                String message = "Free the parser's buffer\n\nFixes: " + fix + "\n(cherry picked from commit " + first;
                writer.branch(branch, writer.commit(message + ")", Map.of("free.c", "free(it);\n"), fix));
            }
        }
        try (GitRepository thrice = GitRepository.open(folder.resolve("thrice"))) {
            assertThat(Supplements.of(thrice, fix).chain(fix))
                    .extracting(Judgement::child)
                    .containsExactly(first);
        }
    }

    @Test
    void whatOnlyABackportNeededIsNotMissingFromTheOriginalsReleases() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("adapted"))) {
            String start = writer.commit("Start", Map.of("read.c", "parse();\n"));
            fix = writer.commit(FIX, Map.of("read.c", CHECKED), start);
            backport = writer.commit(
                    FIX + "\n\n(cherry picked from commit " + fix + ")", Map.of("read.c", CHECKED), start);
            writer.branch("main", fix);
            writer.branch(
                    "stable",
                    writer.commit("Define it\n\nFixes: " + backport, Map.of("old.c", "limit();\n"), backport));
            writer.tag("v2.0", fix);
            writer.tag("v1.0.1", backport);
        }

        assertThat(finding("adapted").incompleteIn()).containsExactly("v1.0.1");
    }

    @Test
    void theRevertOfAMergeUndoesItsFixAndTheRevertOfANamesakeDoesNot() throws IOException {
        String ofMerge;
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("merged"))) {
            String start = writer.commit("Start", Map.of("read.c", "parse();\n", "log.c", "log();\n"));
            fix = writer.commit(FIX, Map.of("read.c", CHECKED), start);
            String more = writer.commit("Log more", Map.of("log.c", "log(all);\n"), fix);
            String merge = writer.commit("Merge it", Map.of("read.c", CHECKED, "log.c", "log(all);\n"), start, more);
            String namesake = writer.commit(FIX + " too", Map.of("read.c", CHECKED + "if (!p) return;\n"), merge);
            String other = writer.commit("Revert \"" + FIX + " too\"", Map.of("read.c", CHECKED), namesake);
            ofMerge = writer.commit(
                    "Revert \"Merge it\"\n\nThis reverts commit " + merge + ".",
                    Map.of("read.c", "parse();\n", "log.c", "log();\n"),
                    other);
            writer.branch("main", ofMerge);
        }
        try (GitRepository merged = GitRepository.open(folder.resolve("merged"))) {
            assertThat(Supplements.of(merged, fix).judgements())
                    .filteredOn(it -> it.reverts() && it.fix().equals(fix))
                    .singleElement()
                    .matches(it -> it.child().equals(ofMerge) && !it.supplementary());
        }
    }

    private Finding finding() {
        return finding("repo");
    }

    private Finding finding(String name) {
        return Scanner.standard().scan(folder.resolve(name).toString()).findings().stream()
                .filter(it -> it.copies().contains(fix))
                .findFirst()
                .orElseThrow();
    }
}
