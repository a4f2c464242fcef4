package fixtrace.kit;

import com.google.common.primitives.Ints;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.IssueView;
import fixtrace.history.FileHistories;
import fixtrace.history.History;
import fixtrace.learn.Combiner;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Learner;
import fixtrace.learn.Learners;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Split;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.ViewKind;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.model.Specimens;
import fixtrace.plugin.Part;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Checks what the toolkit assumes of a view, linker, learner, combiner or split. A failed check throws an {@link AssertionError}, so
 * any test framework will do.
 */
public final class PartChecks {
    private static final int THREADS = 4;
    private static final int HUGE_LINES = 50_000;
    private static final String HUGE_TEXT = "word ".repeat(HUGE_LINES);
    private static final int ROWS = 120;
    private static final List<String> VIEWS = List.of("a", "b");

    private PartChecks() {}

    /** The part gives the same output twice and on several threads, copes with empty and huge input, and sees no test label. */
    public static void check(Part<?> part) {
        Object made = part.get();
        if (made instanceof View<?> view && !view.specimens().isEmpty()) {
            repeats(part, () -> vectors(view));
        } else if (made instanceof Linker linker) {
            repeats(part, () -> rankings(linker));
        } else if (made instanceof Learner learner) {
            learns(part, learner);
        } else if (made instanceof Combiner combiner) {
            Learner base = Learners.named("logistic").get();
            learns(part, combiner.combine(VIEWS, base));
        } else if (made instanceof Split split) {
            repeats(part, () -> testedRows(part, split));
        } else {
            throw new IllegalArgumentException(
                    "There are no checks for the " + part.kind().name() + " " + part.name() + ".");
        }
    }

    private static void repeats(Part<?> part, Supplier<Object> output) {
        Object first = output.get();
        if (!first.equals(output.get())) {
            throw fault(part, "gives another output the second time. Take any seed from the rows, and keep no state.");
        }
        Workers workers = new Workers(THREADS, Progress.SILENT);
        List<Object> parallel = workers.map("checking", Collections.nCopies(THREADS, output), Supplier::get);
        if (!parallel.stream().allMatch(first::equals)) {
            throw fault(part, "gives another output on several threads. Share nothing that it changes.");
        }
    }

    @SuppressWarnings("unchecked") // the view's kind says what it looks at
    private static <T> List<Optional<SparseVector>> vectors(View<T> view) {
        Map<ViewKind<?>, List<?>> hardCases =
                Map.of(CommitView.COMMITS, commits(), IssueView.ISSUES, issues(), PairView.PAIRS, pairs());
        List<T> items = (List<T>) hardCases.getOrDefault(view.kind(), view.specimens());
        return items.stream().map(view::vector).toList();
    }

    private static List<List<Link>> rankings(Linker linker) {
        Workers workers = new Workers(1, Progress.SILENT);
        Pool all = new Corpus(issues(), workers).pool();
        Pool pool = all.filter(issue -> !issue.key().equals("SHOP-102"));
        return Linker.rankChecked(linker, commits(), commit -> pool, Linker.DEPTH, workers);
    }

    /** The learner also meets the test rows' true labels, in an earlier fit. Nothing of that may stay with it. */
    private static void learns(Part<?> part, Learner learner) {
        Supplier<Object> scores = () -> scores(part, learner, examples(false));
        Object blind = scores(part, learner, examples(true));
        rows(examples(false), ROWS).fit(learner);
        if (!blind.equals(scores.get())) {
            throw fault(
                    part,
                    "scores test rows otherwise once their labels have changed. Learn from the given rows alone.");
        }
        repeats(part, scores);
    }

    private static List<Double> scores(Part<?> part, Learner learner, List<Example> examples) {
        Model model = rows(examples, ROWS / 2).fit(learner);

        List<Double> scores = new ArrayList<>(List.of(model.threshold()));
        rows(examples, ROWS).all().subList(ROWS / 2, ROWS).forEach(row -> scores.add(model.score(row)));
        scores.add(model.score(Row.of(Map.of("a", Optional.of(SparseVector.EMPTY), "b", Optional.empty()))));
        if (!scores.stream().allMatch(Double::isFinite)) {
            throw fault(part, "gives a score that is no finite number. An empty row needs one too.");
        }
        return scores;
    }

    private static List<List<Integer>> testedRows(Part<?> part, Split split) {
        List<Example> examples = examples(false);
        int[] groups = split.groups(examples);
        List<List<Integer>> tested = new ArrayList<>();
        for (Fold fold : split.folds(examples, 1)) {
            Set<Integer> trained = new HashSet<>();
            Arrays.stream(fold.train()).forEach(row -> trained.add(groups[row]));
            if (Arrays.stream(fold.test()).anyMatch(row -> trained.contains(groups[row]))) {
                throw fault(part, "tests a row or group that it also trains on.");
            }
            tested.add(Ints.asList(fold.test()));
        }
        return tested;
    }

    /** Every third row is positive. The second half are the test rows, and may have the opposite labels. */
    private static List<Example> examples(boolean flipTest) {
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < ROWS; i++) {
            boolean tested = i >= ROWS / 2;
            boolean label = (i % 3 == 0) != (flipTest && tested);
            Instant time = Instant.ofEpochSecond(i);
            Set<String> tags = Set.of(tested ? "test" : "train");
            examples.add(new Example("repo", List.of("c" + i), "project" + i % 20, label, time, 1, i, tags));
        }
        return examples;
    }

    /** The first rows, with two views that each tell something of the label. */
    private static Rows rows(List<Example> examples, int count) {
        Random random = new Random(1);
        List<ViewColumn> columns = new ArrayList<>();
        for (String view : VIEWS) {
            List<Optional<SparseVector>> vectors = new ArrayList<>();
            for (int i = 0; i < ROWS; i++) {
                int first = i % 3 == 0 ? 0 : 2;
                Counts words = new Counts();
                random.ints(4, first, first + 6).forEach(word -> words.add("w" + word));
                vectors.add(Optional.of(words.hashed()));
            }
            columns.add(new ViewColumn(view, vectors));
        }
        int[] all = IntStream.range(0, ROWS).toArray();
        return Rows.of(examples, all, 1, Arrays.copyOf(all, count)).with(columns);
    }

    private static List<Commit> commits() {
        List<String> lines = new ArrayList<>();
        IntStream.range(0, HUGE_LINES).forEach(i -> lines.add("check(value" + i + ");"));
        FileChange generated = FileChange.of("Big.java", "Big.java", List.of(new Hunk(0, List.of(), 1, lines)));
        List<Commit> commits = new ArrayList<>(Specimens.COMMITS);
        commits.add(new Commit("acme/shop", "fffffff6", "", Instant.EPOCH, "", List.of()));
        commits.add(new Commit("acme/shop", "fffffff7", HUGE_TEXT, Instant.EPOCH, "", List.of(generated)));
        return commits;
    }

    private static List<Issue> issues() {
        List<Issue> issues = new ArrayList<>(Specimens.ISSUES);
        issues.add(new Issue("SHOP-1", "", "", List.of(), null, null));
        issues.add(new Issue("SHOP-2", "Long", HUGE_TEXT, List.of(), null, null));
        return issues;
    }

    private static List<Pair> pairs() {
        List<Commit> commits = commits();
        FileHistories files = History.of(commits).fileHistories();
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < commits.size(); i++) {
            pairs.add(Pair.of(commits.get(i), commits.get(i), files));
            pairs.add(Pair.of(commits.get(i), commits.get((i + 1) % commits.size()), files));
        }
        return pairs;
    }

    private static AssertionError fault(Part<?> part, String fault) {
        return new AssertionError("The " + part.kind().name() + " " + part.name() + " " + fault);
    }
}
