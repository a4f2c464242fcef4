package fixtrace.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CommitGraphTest {
    private static Revision commit(int id, int day, Integer... parents) {
        Instant time = Instant.EPOCH.plus(Duration.ofDays(day));
        return new Revision(String.valueOf(id), Lists.transform(List.of(parents), String::valueOf), "", time, time);
    }

    /** The graphs have several roots and tips, and parents that lie outside. */
    @Property(seed = "1", tries = 100)
    void ancestryIsWhatFollowingAllParentsGives(@ForAll long seed) {
        Random random = new Random(seed);
        List<Revision> oldestFirst = new ArrayList<>();
        List<Set<Revision>> reached = new ArrayList<>();
        for (int id = 0; id < 20; id++) {
            Integer[] parents = random.ints(random.nextInt(4), id - 5, id)
                    .distinct()
                    .boxed()
                    .toArray(Integer[]::new);
            oldestFirst.add(commit(id, id, parents));
            Set<Revision> own = new HashSet<>(Set.of(oldestFirst.get(id)));
            Stream.of(parents).filter(parent -> parent >= 0).map(reached::get).forEach(own::addAll);
            reached.add(own);
        }
        CommitGraph graph = new CommitGraph(Lists.reverse(oldestFirst));

        for (int a = 0; a < 20; a++) {
            for (int b = 0; b < 20; b++) {
                Revision first = oldestFirst.get(a);
                Revision second = oldestFirst.get(b);
                List<Revision> between = new ArrayList<>(oldestFirst);
                between.retainAll(reached.get(b));
                between.removeAll(reached.get(a));
                assertThat(graph.leadsTo(first, second))
                        .isEqualTo(reached.get(b).contains(first));
                assertThat(graph.between(first, second)).isEqualTo(between);
                assertThat(graph.lineThrough(first).get(graph.position(second)))
                        .isEqualTo(
                                reached.get(b).contains(first) || reached.get(a).contains(second));
            }
        }
    }

    @Test
    void aCommitWithAWrongClockTakesItsAncestorsDateAndKeepsItsPlace() {
        List<Revision> line = List.of(
                commit(6, 106, 5),
                commit(5, 105, 4),
                commit(4, 104, 3),
                commit(3, 9000, 2),
                commit(2, 102, 1),
                commit(1, 101));
        CommitGraph graph = new CommitGraph(Lists.asList(commit(7, 103, 2), line.toArray(Revision[]::new)));

        assertThat(graph.dateOf(graph.revision("3")))
                .isEqualTo(graph.revision("2").committed());
        assertThat(graph.dateOf(graph.revision("4")))
                .isEqualTo(graph.revision("4").committed());
        assertThat(graph.descendants(graph.revision("2")))
                .toIterable()
                .extracting(Revision::id)
                .containsExactly("3", "7", "4", "5", "6");
        assertThat(graph.firstParents(line.get(0))).isEqualTo(line);
    }
}
