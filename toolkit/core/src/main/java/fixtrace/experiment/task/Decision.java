package fixtrace.experiment.task;

import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial.Observation;
import fixtrace.rank.Choice;
import fixtrace.rank.Listwise;
import java.util.List;
import java.util.Set;

/**
 * What a ranker reports for a query, taking its scores for those of the learner {@code listwise}.
 *
 * @param hasAnswer whether any answer is right, on the shortlist or not
 * @param isRight whether the likeliest candidate is
 */
record Decision(Choice choice, boolean hasAnswer, boolean isRight) {
    /** @param unlisted the queries with a right answer that is not on their shortlist */
    static Decision of(List<Observation<Prediction>> candidates, Set<List<String>> unlisted) {
        Choice choice = Choice.of(
                candidates.stream().mapToDouble(row -> row.result().score()).toArray());
        boolean hasAnswer = candidates.stream().anyMatch(row -> row.example().label())
                || unlisted.contains(Listwise.queryOf(candidates.get(0).example()));
        return new Decision(
                choice, hasAnswer, candidates.get(choice.best()).example().label());
    }
}
