package fixtrace.experiment.data;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.rank.Query;
import fixtrace.rank.Rankers;
import fixtrace.rank.Shortlist;
import fixtrace.rank.ShortlistView;
import fixtrace.work.Memo;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Queries with their candidates and right answers, for the task {@code rank}. It has a row for each candidate.
 *
 * @param kind that of the views that can read its candidates
 * @param idOf what answers and results call a candidate
 * @param queries called on every run, since nothing of it is cached
 */
public record RankingDataset<Q, C>(
        String name,
        ViewKind<? extends ShortlistView<Q, C>> kind,
        Function<C, String> idOf,
        Function<Workspace, List<Query<Q, C>>> queries)
        implements Dataset {
    @Override
    public Kind<Classifier> systems() {
        return Rankers.KIND;
    }

    @Override
    public List<ViewKind<?>> views() {
        return List.of(kind);
    }

    @Override
    public Loaded load(Workspace workspace) {
        return new Candidates(List.copyOf(queries.apply(workspace)), workspace.workers());
    }

    private final class Candidates extends CandidateRows {
        private final List<Query<Q, C>> all;
        private final List<Shortlist<Q, C>> shortlists;
        private final Workers workers;
        private final Memo columns = new Memo();

        Candidates(List<Query<Q, C>> all, Workers workers) {
            super(name, all, idOf);
            this.all = all;
            this.shortlists = Lists.transform(all, Query::shortlist);
            this.workers = workers;
        }

        @Override
        public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
            return systems.stream()
                    .map(system ->
                            system.get().views().stream().map(this::column).toList())
                    .toList();
        }

        private ViewColumn column(Part<View<?>> view) {
            return columns.get(view.key(), () -> {
                var prepared = kind.of(view).preparedFor(shortlists, workers);
                var measure =
                        view.blamed((Query<Q, C> query) -> query.shortlist().vectors(prepared), Query::id);
                List<Optional<SparseVector>> vectors = new ArrayList<>();
                for (var own : workers.map("measuring " + view.name(), all, measure)) {
                    vectors.addAll(padded(own));
                }
                return new ViewColumn(view.name(), vectors);
            });
        }

        @Override
        public Set<String> terms(Part<View<?>> view, Part<Classifier> system) {
            var prepared = kind.of(view).preparedFor(shortlists, workers);
            return shortlists.stream()
                    .flatMap(shortlist -> shortlist.candidates().stream())
                    .map(prepared::of)
                    .filter(Objects::nonNull)
                    .flatMap(counts -> counts.asMap().keySet().stream())
                    .collect(toSet());
        }
    }
}
