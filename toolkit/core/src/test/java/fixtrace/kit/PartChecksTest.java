package fixtrace.kit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.hermes.CommitView;
import fixtrace.learn.Combiner;
import fixtrace.learn.Counts;
import fixtrace.learn.Fold;
import fixtrace.learn.Learner;
import fixtrace.learn.Learners;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Split;
import fixtrace.learn.View;
import fixtrace.link.Linker;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PartChecksTest {
    static Stream<Part<?>> builtIn() {
        List<Part<?>> parts = new ArrayList<>();
        for (Kind<?> kind : List.of(View.KIND, Linker.KIND, Learner.KIND, Combiner.KIND, Split.KIND)) {
            for (String name : Registry.names(kind)) {
                if (!List.of("weka", "recorded", "lsa").contains(name)) {
                    parts.add(kind.named(name));
                }
            }
        }
        parts.add(Learners.weka("trees.RandomForest", "-I 5"));
        parts.add(Learners.named("lsa").with("fix-view", "a").with("child-view", "b"));
        return parts.stream();
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void everyBuiltInPartPasses(Part<?> part) {
        assertThatCode(() -> PartChecks.check(part)).doesNotThrowAnyException();
    }

    @Test
    void recordedLinksPass(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("links.csv"), "repo,commit,issue\nacme/shop,aaaaaaa1,SHOP-102\n");
        Part<Linker> recorded = Linker.KIND.read(Value.of(Map.of("use", "recorded", "file", file)));
        assertThatCode(() -> PartChecks.check(recorded)).doesNotThrowAnyException();
    }

    @Test
    void aViewWithStateFails() {
        AtomicInteger calls = new AtomicInteger();
        CommitView counting = commit -> Counts.of("calls", calls.incrementAndGet());
        assertThatThrownBy(() -> PartChecks.check(View.KIND.adHoc("counting", counting)))
                .hasMessageContaining("the second time");
    }

    @Test
    void aViewThatNeedsAFileFailsOnTheEmptyCommit() {
        CommitView first = commit -> Counts.of(commit.files().get(0).path(), 1);
        assertThatThrownBy(() -> PartChecks.check(View.KIND.adHoc("first", first)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aLearnerThatRemembersOtherFoldsFails() {
        Set<SparseVector> positives = ConcurrentHashMap.newKeySet();
        Learner hoarder = rows -> {
            IntStream.range(0, rows.size())
                    .filter(rows::label)
                    .forEach(i -> positives.add(rows.row(i).vector("a")));
            return row -> positives.contains(row.vector("a")) ? 1 : 0;
        };
        assertThatThrownBy(() -> PartChecks.check(Learner.KIND.adHoc("hoarder", hoarder)))
                .hasMessageContaining("their labels");
    }

    @Test
    void aSplitThatTrainsOnItsTestRowsFails() {
        Split leaky = (examples, seed) -> List.of(new Fold(new int[] {0, 1}, new int[] {1}));
        assertThatThrownBy(() -> PartChecks.check(Split.KIND.adHoc("leaky", leaky)))
                .hasMessageContaining("also trains on");
    }
}
