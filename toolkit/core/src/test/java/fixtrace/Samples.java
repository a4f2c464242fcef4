package fixtrace;

import fixtrace.learn.Example;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.ViewColumn;
import fixtrace.link.Corpus;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.Issue;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Small made-up records. */
public final class Samples {
    public static final Workers WORKERS = new Workers(2, Progress.SILENT);
    public static final Instant START = Instant.parse("2020-01-01T00:00:00Z");

    private Samples() {}

    /** Workers that pass their warnings on. */
    public static Workers warning(Consumer<String> warnings) {
        return new Workers(2, new Progress() {
            @Override
            public Bar start(String job, int steps) {
                return new Bar() {};
            }

            @Override
            public void warn(String warning) {
                warnings.accept(warning);
            }
        });
    }

    public static Commit commit(String message, FileChange... files) {
        return new Commit("acme/shop", "c0ffee", message, START, "ada", List.of(files));
    }

    public static FileChange adding(String path, String... lines) {
        return FileChange.of(path, path, List.of(new Hunk(0, List.of(), 1, List.of(lines))));
    }

    public static Issue issue(String key, String title) {
        return new Issue(key, title, "", List.of(), null, null);
    }

    public static Corpus corpus(Issue... issues) {
        return new Corpus(List.of(issues), WORKERS);
    }

    public static Example example(int number, boolean label) {
        return new Example(
                "acme/shop", List.of("c" + number), "acme/shop", label, START.plusSeconds(number), 1, number, Set.of());
    }

    /** A column of single numbers; NaN stands for a row that lacks the view. */
    public static ViewColumn column(String view, double... values) {
        return new ViewColumn(
                view,
                Arrays.stream(values)
                        .mapToObj(value -> Double.isNaN(value)
                                ? Optional.<SparseVector>empty()
                                : Optional.of(SparseVector.scalar(value)))
                        .toList());
    }

    /** Rows labelled by a text such as "1100". */
    public static Rows rows(String labels, ViewColumn... columns) {
        int[] all = IntStream.range(0, labels.length()).toArray();
        return Rows.of(
                        Arrays.stream(all)
                                .mapToObj(i -> example(i, labels.charAt(i) == '1'))
                                .toList(),
                        all,
                        1,
                        all)
                .with(List.of(columns));
    }
}
