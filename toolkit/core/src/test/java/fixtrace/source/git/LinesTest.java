package fixtrace.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawTextComparator;
import org.junit.jupiter.api.Test;

class LinesTest {
    @Test
    void theDiffsAreThoseOfJGitsOwnComparator() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            List<String> lines = new ArrayList<>(random.ints(random.nextInt(300), 0, 40)
                    .mapToObj(line -> "line" + line + "\n")
                    .toList());
            Lines before = of(lines);
            for (int edit = random.nextInt(4); edit > 0; edit--) {
                lines.add(
                        random.nextInt(lines.size() + 1),
                        "line" + random.nextInt(60) + (random.nextInt(9) == 0 ? "" : "\n"));
                lines.remove(random.nextInt(lines.size()));
            }
            assertThat(new HistogramDiff().diff(Lines.COMPARATOR, before, of(lines)))
                    .isEqualTo(new HistogramDiff().diff(RawTextComparator.DEFAULT, before, of(lines)));
        }
    }

    private static Lines of(List<String> lines) {
        String text = String.join("", lines);
        return Lines.of(text, text.getBytes(UTF_8));
    }
}
