package fixtrace.experiment.data.pairs;

import com.google.common.base.Suppliers;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.learn.Example;
import fixtrace.learn.SparseVector;
import fixtrace.learn.VectorCodec;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.plugin.Part;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.supbc.later.Candidate;
import fixtrace.supbc.later.CandidateView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Shows pairs of commits to views, and stores their vectors. A pair is known by its {@link #key}. */
interface PairReader {
    Pair pair(String key);

    /** Only a dataset of shortlists takes views of candidates, so no other is asked. */
    default Candidate candidate(String key) {
        throw new IllegalStateException("The pair " + key + " is on no shortlist.");
    }

    /** Commit ids name contents, so as a rule the view and the pair alone decide a vector. */
    default Stage stage(String name, Part<View<?>> view) {
        return Stage.of(name, 1, view);
    }

    /** Whether what was made of a pair that has been read may outlive the run. */
    default boolean isLasting(String key) {
        return true;
    }

    static String key(List<String> ids) {
        return String.join(" ", ids);
    }

    /** A pair whose commits are read when a view first asks for them. */
    record Shown(String key, Supplier<Pair> pair) {}

    /** A column for each view. Only the pairs whose vectors are not yet stored are read. */
    default List<ViewColumn> columns(List<Part<View<?>>> views, List<Example> rows, Workspace workspace) {
        Function<Example, String> keyOf = row -> key(row.ids());
        // Repository by repository, since only the few that were read last are in memory.
        List<Example> byRepo = List.copyOf(Multimaps.index(rows, Example::repo).values());
        SharedPass<Shown> pass = new SharedPass<>(byRepo.stream().map(keyOf).toList());
        List<StageRows<Optional<SparseVector>>> stored = new ArrayList<>();
        for (Part<View<?>> view : views) {
            var vectors = workspace.store().results(stage("pair " + view.name(), view), new VectorCodec());
            pass.fill(vectors, measuring(view));
            stored.add(vectors);
        }
        Function<String, Shown> show = key -> new Shown(key, Suppliers.memoize(() -> pair(key)));
        pass.run("measuring pairs", workspace.workers(), show, this::isLasting);
        List<String> keys = rows.stream().map(keyOf).toList();
        return Streams.zip(views.stream(), stored.stream(), (view, own) -> new ViewColumn(view.name(), own.get(keys)))
                .toList();
    }

    private Function<Shown, Optional<SparseVector>> measuring(Part<View<?>> view) {
        if (CandidateView.CANDIDATES.includes(view)) {
            return view.blamed(CandidateView.CANDIDATES.of(view)::vector, Candidate::ids)
                    .compose(shown -> candidate(shown.key()));
        }
        return view.blamed(PairView.PAIRS.of(view)::vector, Pair::ids)
                .compose(shown -> shown.pair().get());
    }
}
