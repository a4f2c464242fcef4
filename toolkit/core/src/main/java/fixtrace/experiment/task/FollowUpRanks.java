package fixtrace.experiment.task;

import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.data.later.FollowUps;
import fixtrace.model.InputException;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Measures for fixes with several candidates: where a fix's best-placed follow-up is among them. In a tie, the sooner
 * candidate is ahead. One with a score of exactly 0, which is a rule's no, is not ranked, nor is one that the shortlist lacks.
 */
final class FollowUpRanks {
    /** Each fix's rank stands at its nearest follow-up, whose tags thus decide the slice. */
    private final IdentityHashMap<Prediction, Integer> ranks = new IdentityHashMap<>();

    /** Some fix's candidates were scored by the models of different folds. */
    private boolean parted;

    FollowUpRanks(List<Trial<Prediction>> trials) {
        for (Trial<Prediction> trial : trials) {
            var byFix = Multimaps.index(trial.observations(), row -> List.of(row.id(0), row.seed()));
            byFix.asMap().values().forEach(this::rank);
        }
    }

    private void rank(Collection<Observation<Prediction>> candidates) {
        parted |= candidates.stream().map(Observation::fold).distinct().count() > 1;
        List<Observation<Prediction>> ranking = candidates.stream()
                .filter(row ->
                        row.result().score() != 0 && !row.example().tags().contains(FollowUps.UNLISTED))
                .sorted(Comparator.comparingDouble(row -> -row.result().score()))
                .toList();
        int rank = 1 + Iterables.indexOf(ranking, row -> row.example().label());
        candidates.stream()
                .filter(row -> row.example().label() && row.example().ids().size() == 2)
                .findFirst()
                .ifPresent(nearest -> ranks.put(nearest.result(), rank == 0 ? Integer.MAX_VALUE : rank));
    }

    List<Metric<Prediction>> metrics() {
        return List.of(
                Metric.sum("fixes", said -> ranks.containsKey(said) ? 1 : Double.NaN),
                Metric.mean("first", said -> within(1, said)),
                Metric.mean("top-five", said -> within(5, said)));
    }

    private double within(int places, Prediction said) {
        Integer rank = ranks.get(said);
        if (rank != null && parted) {
            throw new InputException(
                    "A split puts the candidates of one fix into several folds, whose scores cannot be ranked"
                            + " together. For 'first' and 'top-five', use the split twins, project or time.");
        }
        return rank == null ? Double.NaN : rank <= places ? 1 : 0;
    }
}
