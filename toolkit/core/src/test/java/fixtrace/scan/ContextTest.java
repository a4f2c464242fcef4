package fixtrace.scan;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped detector, on a project that releases twenty commits at a time, and whose newest commit but one is a fix. */
class ContextTest {
    private static final Scanner STANDARD = Scanner.standard();

    @TempDir
    Path folder;

    private final List<String> jobs = new ArrayList<>();
    private HistoryWriter writer;
    private String fix;
    private String head;

    @BeforeEach
    void begin() throws IOException {
        writer = new HistoryWriter(folder);
        head = writer.commit("Start", Map.of("a.c", "a();"));
        for (int i = 1; i <= 60; i++) {
            head = writer.after(Duration.ofDays(3)).commit("Add page " + i, Map.of("page.c", "show(" + i + ");"), head);
            if (i % 20 == 0) {
                writer.tag("v1." + i / 20 + ".0", head);
            }
        }
        fix = writer.after(Duration.ofDays(2)).commit("Check the length", Map.of("a.c", "if (n < max) a();"), head);
        head = writer.after(Duration.ofDays(1)).commit("Prepare the next version", Map.of("VERSION", "1.3.1"), fix);
        writer.branch("main", head);
    }

    @AfterEach
    void close() {
        writer.close();
    }

    private Finding scanned(String range) {
        jobs.clear();
        Workers recording = new Workers(1, (job, steps) -> {
            jobs.add(job);
            return new Progress.Bar() {};
        });
        Scanner scanner =
                new Scanner(STANDARD.detector(), STANDARD.finder(), STANDARD.filter(), STANDARD.issues(), recording);
        try (ScanCache cache = new ScanCache()) {
            var scan = scanner.scan(folder.toString(), new Scanner.Scope(range, Instant.MIN, false), cache);
            return new Scan(List.of(scan))
                    .findings().stream()
                            .filter(finding -> finding.scored().commit().equals(fix))
                            .findFirst()
                            .orElseThrow();
        }
    }

    @Test
    void aNewTagGivesNewScoresWithoutTheOldPatchesBeingRead() throws IOException {
        Finding unreleased = scanned(GitRepository.ALL);
        assertThat(jobs).anyMatch(job -> job.startsWith("scoring"));
        assertThat(unreleased.reasons().context()).isEmpty();

        writer.tag("v1.3.1", head);
        Finding released = scanned(GitRepository.ALL);

        assertThat(jobs).noneMatch(job -> job.startsWith("scoring"));
        assertThat(released.scored().score()).isGreaterThan(unreleased.scored().score());
        assertThat(released.reasons().context()).containsExactly("released next day in v1.3.1, with 2 commits");
    }

    @Test
    void aRangeLimitsWhatIsScoredAndNotWhatIsKnown() throws IOException {
        writer.tag("v1.3.1", head);
        Finding alone = scanned(fix + "~1.." + fix);
        Finding amongAll = scanned(GitRepository.ALL);

        assertThat(alone.scored().score()).isEqualTo(amongAll.scored().score());
        assertThat(alone.reasons().context())
                .isNotEmpty()
                .isEqualTo(amongAll.reasons().context());
    }
}
