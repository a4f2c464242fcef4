package fixtrace.experiment.task;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Ordering;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Mistake;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.hermes.CommitView;
import fixtrace.io.Text;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.text.Diffs;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Gives each wrong prediction its commit's words. Each commit is read once, for all the systems that got it wrong. */
record Mistakes(Dataset.Loaded data, List<Part<View<?>>> views, Workers workers) {
    private static final int DIFF_LINES = 60;

    private record Wrong(Place place, Trial.Observation<Prediction> row) {}

    /** By trial and kind, the worst first. */
    List<Mistake> in(List<Trial<Prediction>> trials) {
        ListMultimap<Example, Wrong> byRow = ArrayListMultimap.create();
        for (Trial<Prediction> trial : trials) {
            trial.observations().stream()
                    .filter(row -> row.result().predicted() != row.example().label())
                    .forEach(row -> byRow.put(row.example(), new Wrong(trial.place(), row)));
        }
        List<Example> rows = byRow.keySet().stream()
                .sorted(Comparator.comparing(row -> row.repo() + row.ids()))
                .toList();
        List<Mistake> mistakes = Lists.newArrayList(
                Iterables.concat(workers.map("explaining errors", rows, row -> explain(row, byRow.get(row)))));
        List<Place> order = trials.stream().map(Trial::place).distinct().toList();
        mistakes.sort(Comparator.comparing(Mistake::place, Ordering.explicit(order))
                .thenComparing(Mistake::kind)
                .thenComparing(mistake -> -mistake.margin()));
        return mistakes;
    }

    private List<Mistake> explain(Example row, List<Wrong> wrongs) {
        Optional<Commit> commit = data.commit(row);
        String subject = commit.map(Commit::subject).orElse("");
        String diff = commit.map(found -> String.join("\n", Diffs.start(found, DIFF_LINES)))
                .orElse("");
        Map<String, Map<Integer, String>> names = new HashMap<>();
        List<Mistake> mistakes = new ArrayList<>();
        for (Wrong wrong : wrongs) {
            StringJoiner terms = new StringJoiner(", ");
            for (Prediction.Reason reason :
                    commit.isPresent() ? wrong.row().result().reasons() : List.<Prediction.Reason>of()) {
                String term = names.computeIfAbsent(reason.view(), view -> termsOf(view, commit.orElseThrow()))
                        .getOrDefault(reason.term(), "a term");
                terms.add(Text.format("%s:%s %+.2f", reason.view(), term, reason.weight()));
            }
            mistakes.add(new Mistake(wrong.place(), wrong.row(), subject, terms.toString(), diff));
        }
        return mistakes;
    }

    /** By hash. Nothing for a view that does not read the commit itself. */
    private Map<Integer, String> termsOf(String name, Commit commit) {
        Map<Integer, String> terms = new HashMap<>();
        Set<String> read = new HashSet<>();
        for (Part<View<?>> view : views) {
            if (view.name().equals(name)
                    && CommitView.COMMITS.includes(view)
                    && view.get().explains()
                    && read.add(view.key())) {
                requireNonNullElse(CommitView.COMMITS.of(view).of(commit), new Counts())
                        .asMap()
                        .keySet()
                        .forEach(term -> terms.put(SparseVector.hash(term), term));
            }
        }
        return terms;
    }
}
