package fixtrace.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import fixtrace.history.Twins.Kinship;
import fixtrace.learn.Counts;
import fixtrace.learn.DisjointSets;
import fixtrace.learn.DocumentFrequencies;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import fixtrace.model.Specimens;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TwinsTest {
    private static Kinship saying(String message) {
        return Kinship.of(Specimens.COMMITS.get(0).withMessage(message));
    }

    @Test
    void aTellingMessageOrACherryPickJoinsCommitsOfOneProject() {
        List<Kinship> kinships = List.of(
                saying("Escape the title of a page"),
                saying("escape the  title of a page\n\nSigned-off-by: Ada"),
                saying("Adapt\n\n(cherry picked from commit 1111111)"),
                saying("Escape the title of a page"),
                saying("Fix"),
                saying("Fix"));
        List<String> ids = IntStream.range(0, 6)
                .mapToObj(i -> String.valueOf(i).repeat(40))
                .toList();
        List<SparseVector> patches =
                Lists.transform(ids, id -> Counts.of(List.of(id)).hashed());

        assertThat(Twins.groups(ids, List.of("a", "a", "a", "b", "a", "a"), patches, kinships))
                .containsExactly(0, 0, 0, 3, 4, 5);
    }

    @Property(seed = "1", tries = 50)
    void twinsAreThoseThatComparingAllPairsFinds(@ForAll long seed) {
        Random random = new Random(seed);
        List<SparseVector> patches = Stream.generate(() -> Counts.of(random.ints(6, 0, 7)
                                .mapToObj(word -> "w" + word)
                                .toList())
                        .hashed())
                .limit(40)
                .toList();
        List<String> projects =
                random.ints(40, 0, 2).mapToObj(project -> "p" + project).toList();
        Weights idf = new DocumentFrequencies(patches).idf();
        List<SparseVector> unit = patches.stream()
                .map(patch -> idf.times(patch.map((term, count) -> 1 + Math.log(count)))
                        .scaledTo(1))
                .toList();
        DisjointSets expected = new DisjointSets(40);
        for (int i = 0; i < 40; i++) {
            for (int j = 0; j < i; j++) {
                if (projects.get(i).equals(projects.get(j)) && unit.get(i).dot(unit.get(j)) >= 0.9) {
                    expected.join(i, j);
                }
            }
        }
        List<String> ids = IntStream.range(0, 40).mapToObj(i -> "c" + (100 + i)).toList();
        assertThat(Twins.groups(ids, projects, patches, Collections.nCopies(40, Kinship.UNKNOWN)))
                .isEqualTo(IntStream.range(0, 40).map(expected::first).toArray());
    }
}
