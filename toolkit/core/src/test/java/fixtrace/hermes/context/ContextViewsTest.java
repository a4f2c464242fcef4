package fixtrace.hermes.context;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.hermes.ContextView;
import fixtrace.history.History;
import fixtrace.io.YamlFile;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test begins with 2.3.0 and 2.4.0 released, and a fix on top of 2.4.0. */
class ContextViewsTest {
    private static final String SUBJECT = "Stop reading at the end of the header";

    @TempDir
    Path folder;

    private HistoryWriter writer;
    private GitRepository repository;
    private String old;
    private String fix;

    @BeforeEach
    void begin() throws IOException {
        writer = new HistoryWriter(folder);
        old = writer.commit("Start (#1)", Map.of("a.c", "a"));
        writer.tag("v2.3.0", old);
        String feature = writer.after(Duration.ofDays(30)).commit("Add a reader (#2)", Map.of("b.c", "b"), old);
        writer.tag("v2.4.0", feature);
        fix = writer.after(Duration.ofDays(10)).commit(SUBJECT, Map.of("a.c", "fixed"), feature);
        writer.branch("main", fix);
        repository = GitRepository.open(folder);
    }

    @AfterEach
    void close() {
        repository.close();
        writer.close();
    }

    private String onMain(int daysLater, String message, Map<String, String> files) throws IOException {
        String commit = writer.after(Duration.ofDays(daysLater)).commit(message, files, repository.resolve("main"));
        writer.branch("main", commit);
        return commit;
    }

    private String backport(String branch, String message) throws IOException {
        String base = writer.commit("Open " + branch, Map.of("branch", branch), old);
        String commit = writer.commit(message, Map.of("a.c", "fixed"), base);
        writer.branch(branch, commit);
        return commit;
    }

    private static ContextView view(String part) {
        return (ContextView) View.KIND.read(YamlFile.parse(part)).get();
    }

    private Map<String, Float> numbers(String view) {
        History history = History.of(repository);
        return Optional.ofNullable(view(view).around(history.revision(fix), history))
                .map(Counts::asMap)
                .orElse(Map.of());
    }

    private Optional<String> says(String view, String... backports) {
        History history = History.of(repository);
        Stream<String> copies = Stream.concat(Stream.of(fix), Stream.of(backports));
        return view(view).says(copies.map(history::revision).toList(), history);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sequel", "backported", "released", "release-notes"})
    void ofTheNewestCommitNothingLaterIsKnown(String view) {
        assertThat(view(view).looksAhead()).isTrue();
        assertThat(numbers(view)).isEmpty();
        assertThat(says(view)).isEmpty();
    }

    @Test
    void aSmallPatchReleaseTheNextDay() throws IOException {
        onMain(0, "Tidy", Map.of("b.c", "c"));
        writer.tag("v2.4.1", onMain(1, "Note CVE-2020-1234", Map.of("b.c", "d")));

        assertThat(numbers("released"))
                .containsEntry("commits", 1 + 3f)
                .containsEntry("commits after it", 1 + 2f)
                .containsEntry("is a patch", 2f)
                .containsEntry("advisories", 1 + 1f)
                .containsEntry("size against the usual", (1 + 3f) / (1 + 1f));
        assertThat(says("released")).contains("released next day in v2.4.1, with 3 commits");
    }

    @Test
    void aReleaseThatAShallowCloneCutsShortIsNotTakenForASmallOne() throws IOException {
        writer.tag("v2.4.1", onMain(1, "Release", Map.of("b.c", "c")));
        assertThat(numbers("released")).isNotEmpty();

        Files.writeString(folder.resolve("shallow"), fix + "\n");
        repository.close();
        repository = GitRepository.open(folder);

        assertThat(numbers("released")).isEmpty();
    }

    @Test
    void ofSeveralTagsOnOneCommitTheFullestCounts() throws IOException {
        String release = onMain(3, "Release", Map.of("b.c", "c"));
        for (String tag : List.of("v2", "v2.4", "v2.4.1")) {
            writer.tag(tag, release);
        }

        assertThat(says("released")).contains("released 3 days later in v2.4.1, with 2 commits");
    }

    @Test
    void anotherPackagesTagDoesNotMakeAReleaseSmall() throws IOException {
        Map<String, String> both = Map.of("packages/cart/a.js", "a", "packages/till/a.js", "a");
        String start = onMain(1, "Split", both);
        writer.tag("cart@1.0.0", start);
        writer.tag("till@1.0.0", start);
        fix = onMain(1, SUBJECT, Map.of("packages/till/a.js", "b"));
        onMain(0, "Count coins", Map.of("packages/till/a.js", "c"));
        writer.tag("cart@1.0.1", onMain(0, "Oil the wheels", Map.of("packages/cart/a.js", "b")));
        writer.tag("till@1.0.1", onMain(1, "Print receipts", Map.of("packages/till/a.js", "d")));

        assertThat(says("released")).contains("released next day in till@1.0.1, with 3 commits");
    }

    @Test
    void whatIsUnreleasedBelongsToNoRelease() throws IOException {
        writer.tag("v2.4.1", onMain(1, "Release", Map.of("NEWS", "2.4.1\n- Tidy\n\n[Unreleased]\n- Fix an XSS\n")));

        assertThat(numbers("release-notes")).containsEntry("lines on security", 1f);
        assertThat(says("release-notes")).isEmpty();
    }

    @Test
    void aCandidateIsNoRelease() throws IOException {
        writer.tag("v2.5.0-rc1", fix);

        assertThat(numbers("released")).isEmpty();
    }

    @Test
    void aFixIsReleasedThroughItsBackports() throws IOException {
        String bySubject = backport("2.3.x", SUBJECT);
        String byTrailer = backport("2.2.x", "Reworded\n\n(cherry picked from commit " + fix + ")");
        writer.tag("v2.3.1", bySubject);

        assertThat(numbers("backported")).containsEntry("backports", 2f);
        assertThat(numbers("released")).containsEntry("is a patch", 2f);
        assertThat(says("backported", bySubject, byTrailer)).contains("backported twice");
        assertThat(says("released", bySubject, byTrailer)).contains("released in v2.3.1, with 2 commits");
    }

    @Test
    void aLaterCommitWithTheSameSubjectIsNoBackport() throws IOException {
        onMain(1, SUBJECT, Map.of("a.c", "fixed again"));

        assertThat(numbers("backported")).isEmpty();
    }

    @Test
    void aLaterMessageTellsWhatTheFixWasFor() throws IOException {
        onMain(0, "Bump x\n\nFixes CVE-2020-1111.\n\nSigned-off-by: dependabot[bot]", Map.of("b.c", "c"));
        assertThat(numbers("sequel")).containsEntry("alarms", 1f);
        assertThat(says("sequel")).isEmpty();

        onMain(0, "Test the overflow on reading past the end of the header", Map.of("b.c", "d"));
        assertThat(numbers("sequel")).containsEntry("alarms", 1 + 1f);
        assertThat(says("sequel")).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"## 2.4.1", "## [2.4.1] - 2020-01-01", "Version 2.4.1", "v2.4.1 (May)", "=== shop 2.4.1"})
    void onlyTheNotesOfItsOwnReleaseCount(String heading) throws IOException {
        String notes = heading + "\n\n### Security\n- Headers are read no further\n\n## 2.4.0\n- Fix an XSS\n";
        writer.tag("v2.4.1", onMain(1, "Release", Map.of("CHANGELOG.md", notes)));

        assertThat(numbers("release-notes")).containsEntry("lines on security", 1 + 2f);
        assertThat(numbers("release-notes").get("like one")).isGreaterThan(1);
        assertThat(says("release-notes")).isPresent();
    }

    @Test
    void aHorizonHidesAllThatCameAfterIt() throws IOException {
        writer.tag("v2.4.1", onMain(8, "Release", Map.of("b.c", "c")));
        backport("2.3.x", SUBJECT);

        for (String view : List.of("sequel", "backported", "released")) {
            assertThat(numbers("{use: " + view + ", days: 7}")).isEmpty();
            assertThat(numbers("{use: " + view + ", days: 9}")).isNotEmpty().isEqualTo(numbers(view));
        }
    }

    @Test
    void aCommitStandsOutByLackingTheNumberOfARequest() {
        assertThat(numbers("habits"))
                .containsEntry("names a request", 1f)
                .containsEntry("days since its parent", 11f + 1 / 1440f);
    }
}
