package fixtrace.experiment.task;

import com.google.common.collect.Multimaps;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.learn.Example;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * Measures for data whose other commits are a sample of each history. A fix's place is the share of its repository's other
 * tested commits that score higher, ties counting half. Only scores of one fold's model are compared.
 */
final class FixPlaces {
    /** @param byLines with each other commit weighed by its changed lines */
    private record Placed(double byCommits, double byLines) {}

    private final IdentityHashMap<Prediction, Placed> places = new IdentityHashMap<>();

    FixPlaces(List<Trial<Prediction>> trials) {
        for (Trial<Prediction> trial : trials) {
            var together = Multimaps.index(
                    trial.observations(), row -> List.of(row.example().repo(), row.seed(), row.fold()));
            together.asMap().values().forEach(this::place);
        }
    }

    private void place(Collection<Observation<Prediction>> rows) {
        List<Observation<Prediction>> others =
                rows.stream().filter(row -> !row.example().label()).toList();
        for (Observation<Prediction> fix : rows) {
            if (fix.example().label() && !others.isEmpty()) {
                places.put(fix.result(), new Placed(above(fix, others, row -> 1), above(fix, others, Example::size)));
            }
        }
    }

    private static double above(
            Observation<Prediction> fix, List<Observation<Prediction>> others, ToIntFunction<Example> weight) {
        double above = 0;
        double all = 0;
        for (Observation<Prediction> other : others) {
            above += weight.applyAsInt(other.example())
                    * (1 + Math.signum(other.result().score() - fix.result().score()))
                    / 2;
            all += weight.applyAsInt(other.example());
        }
        return all == 0 ? 0 : above / all;
    }

    List<Metric<Prediction>> metrics() {
        return List.of(
                overFixes("top-1", placed -> placed.byCommits() <= 0.01 ? 1 : 0),
                overFixes("top-5", placed -> placed.byCommits() <= 0.05 ? 1 : 0),
                overFixes("place-auc", placed -> 1 - placed.byCommits()),
                overFixes("top-5-by-lines", placed -> placed.byLines() <= 0.05 ? 1 : 0),
                overFixes("top-20-by-lines", placed -> placed.byLines() <= 0.20 ? 1 : 0));
    }

    private Metric<Prediction> overFixes(String name, ToDoubleFunction<Placed> value) {
        return Metric.mean(name, said -> places.containsKey(said) ? value.applyAsDouble(places.get(said)) : Double.NaN);
    }
}
