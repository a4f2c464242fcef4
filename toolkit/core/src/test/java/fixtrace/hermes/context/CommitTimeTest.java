package fixtrace.hermes.context;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import fixtrace.hermes.Detector;
import fixtrace.hermes.Hermes;
import fixtrace.hermes.HistoryView;
import fixtrace.history.History;
import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A score is a function of a system's views, so what moves none of those moves no score. */
class CommitTimeTest {
    private static final List<String> MESSAGES = List.of(
            "Fix the overflow in the reader", "Tidy the reader (#12)", "Note CVE-2020-1234", "Read the header twice");

    private final List<String> commits = new ArrayList<>();

    @Property(seed = "1", tries = 15)
    void noLaterCommitOrTagMovesACommitTimeScore(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Path folder = Files.createTempDirectory("commit-time");
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            commits.clear();
            commits.add(writer.commit("Start", Map.of("a.c", "")));
            grow(writer, random);
            List<String> early = List.copyOf(commits);
            List<String> atCommitTime = seen("commit-time", early, folder);
            List<String> lookingBack = seen("looking-back", early, folder);

            grow(writer, random);

            assertThat(seen("commit-time", early, folder)).isNotEmpty().isEqualTo(atCommitTime);
            assertThat(seen("looking-back", early, folder)).isNotEqualTo(lookingBack);
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    @Example
    void issuesAreLeftOutAndAUsersViewThatMayLookAheadIsRefused() {
        Detector hermes = Hermes.paper().with("when", "commit-time");

        assertThat(hermes.part().get().views()).extracting(Part::name).containsExactly("message", "patch");
        assertThatThrownBy(() ->
                        hermes.plus("mine", (commit, history) -> null).part().get())
                .hasMessageContaining("looksAhead()");
    }

    /** Adds commits and merges anywhere, some with clocks that run back, and tags on old and new ones. */
    private void grow(HistoryWriter writer, Random random) throws IOException {
        for (int i = 0; i < 12; i++) {
            String[] parents = random.ints(random.nextInt(4) == 0 ? 2 : 1, 0, commits.size())
                    .distinct()
                    .mapToObj(commits::get)
                    .toArray(String[]::new);
            String message = MESSAGES.get(random.nextInt(MESSAGES.size()));
            Map<String, String> files = Map.of("a.c", "line " + commits.size(), "NEWS", "1.0." + i + "\nSecurity");
            commits.add(writer.after(Duration.ofDays(random.nextInt(9) - 2)).commit(message, files, parents));
            writer.branch("main", Iterables.getLast(commits));
            writer.branch("line" + commits.size(), Iterables.getLast(commits));
            if (i % 4 == 0) {
                writer.tag("v1.0." + commits.size(), commits.get(random.nextInt(commits.size())));
            }
        }
    }

    private static List<String> seen(String when, List<String> ids, Path folder) {
        List<String> seen = new ArrayList<>();
        try (GitRepository repository = GitRepository.open(folder)) {
            History history = History.of(repository);
            for (Part<View<?>> view :
                    Detector.named("contextual").with("when", when).part().get().views()) {
                if (view.get() instanceof HistoryView it) {
                    ids.forEach(id -> seen.add(String.valueOf(it.of(history.commit(id), history))));
                }
            }
        }
        return seen;
    }
}
