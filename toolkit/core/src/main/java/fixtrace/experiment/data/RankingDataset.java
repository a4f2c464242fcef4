package fixtrace.experiment.data;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Kind;
import fixtrace.rank.Query;
import fixtrace.rank.Rankers;
import fixtrace.rank.ShortlistView;
import java.util.List;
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
    public RankingData<Q, C> load(Workspace workspace) {
        return new RankingData<>(this, workspace);
    }
}
