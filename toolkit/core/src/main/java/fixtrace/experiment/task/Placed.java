package fixtrace.experiment.task;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import fixtrace.eval.Measure;
import fixtrace.eval.Outcome;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.learn.Example;
import fixtrace.model.InputException;
import fixtrace.plugin.Kind;
import fixtrace.rank.Listwise;
import fixtrace.rank.Rank;
import fixtrace.rank.Rankers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * A labelled commit, pair or candidate as it is measured: what a system said of it, and where that puts it among others.
 *
 * @param prediction empty for a right answer that is not on its query's shortlist, which counts as a wrong no
 * @param place of a fix among its repository's commits
 * @param rank of a query's best-placed right answer. The first one has it, so a fix's nearest follow-up decides the slice.
 * @param decision what a ranker reports for a query. Its first row has it.
 */
record Placed(
        Optional<Prediction> prediction, Optional<FixPlace> place, Optional<Rank> rank, Optional<Decision> decision) {
    /** A trial's rows, and after them the dataset's {@code missed} answers to the queries that it tested. */
    static Trial<Placed> of(Trial<Prediction> trial, List<Example> missed, Kind<?> systems) {
        List<Observation<Prediction>> rows = trial.observations();
        var byQuery = Multimaps.index(rows, row -> query(row.example(), row.seed()));
        Map<List<Object>, Rank> ranks = new HashMap<>(Maps.transformValues(
                byQuery.asMap(), systems.equals(Rankers.KIND) ? Placed::byScore : Placed::soonerFirst));
        Map<List<Object>, Decision> decisions = new HashMap<>();
        if (systems.equals(Rankers.KIND)) {
            Set<List<String>> unlisted = Set.copyOf(Lists.transform(missed, Listwise::queryOf));
            Multimaps.asMap(byQuery)
                    .forEach((query, candidates) -> decisions.put(query, Decision.of(candidates, unlisted)));
        }
        var byModel = Multimaps.index(rows, Placed::modelAndRepository);
        var scored = ImmutableListMultimap.copyOf(Multimaps.transformValues(byModel, Placed::outcome));

        List<Observation<Placed>> placed = new ArrayList<>();
        for (Observation<Prediction> row : rows) {
            Example example = row.example();
            var place = FixPlace.of(outcome(row), scored.get(modelAndRepository(row)));
            boolean isAnswer = example.label() && example.ids().size() == 2;
            Rank rank = isAnswer ? ranks.remove(query(example, row.seed())) : null;
            Decision decision = decisions.remove(query(example, row.seed()));
            var result = new Placed(
                    Optional.of(row.result()), place, Optional.ofNullable(rank), Optional.ofNullable(decision));
            placed.add(new Observation<>(example, row.seed(), row.fold(), row.group(), result));
        }
        for (int seed : ImmutableSet.copyOf(Lists.transform(rows, Observation::seed))) {
            for (Example answer : missed) {
                Optional<Rank> rank = Optional.ofNullable(ranks.remove(query(answer, seed)));
                var result = new Placed(Optional.empty(), Optional.empty(), rank, Optional.empty());
                for (var rival : Iterables.limit(byQuery.get(query(answer, seed)), 1)) {
                    placed.add(new Observation<>(answer, seed, rival.fold(), rival.group(), result));
                }
            }
        }
        return new Trial<>(trial.place(), placed);
    }

    private static List<Object> query(Example row, int seed) {
        return List.of(Listwise.queryOf(row), seed);
    }

    private static List<Object> modelAndRepository(Observation<Prediction> row) {
        return List.of(row.seed(), row.fold(), row.example().repo());
    }

    private static Outcome outcome(Observation<Prediction> row) {
        Example commit = row.example();
        return new Outcome(commit.label(), false, row.result().score(), commit.size(), 0);
    }

    private static Rank byScore(Collection<Observation<Prediction>> candidates) {
        return Rank.byScore(
                candidates, row -> row.result().score(), row -> row.example().label());
    }

    /** Of a fix's candidates, the sooner wins a tie. A score of exactly 0 is a rule's no, and a rule ranks only what it accepts. */
    private static Rank soonerFirst(Collection<Observation<Prediction>> candidates) {
        List<Observation<Prediction>> ranking = candidates.stream()
                .filter(row -> row.result().score() != 0)
                .sorted(Comparator.comparingDouble(row -> -row.result().score()))
                .toList();
        return Rank.inOrder(ranking, row -> row.example().label());
    }

    /** All that the task classify can measure. */
    static List<Metric<Placed>> metrics() {
        List<Metric<Placed>> metrics = new ArrayList<>(Metric.ofClassifiers(Placed::score, Placed::predicted));
        Collections.addAll(
                metrics,
                Metric.mean("top-0.5", within(0.005, FixPlace.COMMITS)),
                Metric.mean("top-1", within(0.01, FixPlace.COMMITS)),
                Metric.mean("top-5", within(0.05, FixPlace.COMMITS)),
                Metric.mean("place-auc", ofFixes(FixPlace::auc)),
                Metric.mean("top-5-by-lines", within(0.05, FixPlace.LINES)),
                Metric.mean("top-20-by-lines", within(0.20, FixPlace.LINES)),
                Metric.sum("fixes", ofQueries(it -> 1)),
                Metric.sum("queries", ofQueries(it -> 1)),
                Metric.mean("shortlisted", ofQueries(it -> it.prediction().isPresent() ? 1 : 0)),
                ofRanks("first", rank -> rank.within(1)),
                ofRanks("p@1", rank -> rank.within(1)),
                ofRanks("top-five", rank -> rank.within(5)),
                ofRanks("recall@10", rank -> rank.within(10)),
                ofRanks("mrr", Rank::reciprocal),
                share("sure", Decision::hasAnswer, it -> it.choice().isSure()),
                share("sure-right", it -> it.hasAnswer() && it.choice().isSure(), Decision::isRight),
                share("nothing-fits", Decision::hasAnswer, it -> it.choice().nothingFits()),
                share(
                        "sure-without-answer",
                        it -> !it.hasAnswer(),
                        it -> it.choice().isSure()),
                share(
                        "nothing-fits-without-answer",
                        it -> !it.hasAnswer(),
                        it -> it.choice().nothingFits()));
        return metrics;
    }

    /** Of the queries that count, the share that pass a test. */
    private static Metric<Placed> share(String name, Predicate<Decision> counts, Predicate<Decision> test) {
        return Metric.mean(
                name,
                row -> row.decision()
                        .filter(counts)
                        .map(it -> test.test(it) ? 1.0 : 0.0)
                        .orElse(Double.NaN));
    }

    private double score() {
        return prediction.map(Prediction::score).orElse(Double.NEGATIVE_INFINITY);
    }

    private boolean predicted() {
        return prediction.filter(Prediction::predicted).isPresent();
    }

    private static ToDoubleFunction<Placed> within(double share, ToIntFunction<Outcome> effort) {
        return ofFixes(place -> place.shareAhead(effort) <= share ? 1 : 0);
    }

    /** A value for which only fixes count. */
    static ToDoubleFunction<Placed> ofFixes(ToDoubleFunction<FixPlace> value) {
        return it -> it.place().map(value::applyAsDouble).orElse(Double.NaN);
    }

    /** A value for which each query counts once, by the row that has its rank. That is a missed one only if all its answers are. */
    private static ToDoubleFunction<Placed> ofQueries(ToDoubleFunction<Placed> value) {
        return it -> it.rank().isPresent() ? value.applyAsDouble(it) : Double.NaN;
    }

    /** The mean over queries of a value from 0 to 1. */
    private static Metric<Placed> ofRanks(String name, ToDoubleFunction<Rank> value) {
        Function<List<Observation<Placed>>, double[]> values = rows -> {
            Map<List<Object>, Integer> folds = new HashMap<>();
            for (Observation<Placed> row : rows) {
                if (folds.computeIfAbsent(query(row.example(), row.seed()), unused -> row.fold()) != row.fold()) {
                    throw new InputException("A split puts a query's candidates into several folds, whose scores cannot"
                            + " be ranked together. For '" + name + "', use the split twins, project or time.");
                }
            }
            var each = ofQueries(it -> value.applyAsDouble(it.rank().orElseThrow()));
            return rows.stream().map(Observation::result).mapToDouble(each).toArray();
        };
        return new Metric<>(name, Measure.MEAN, values, it -> false);
    }
}
