package fixtrace.learn.system;

import fixtrace.eval.Measure;
import fixtrace.eval.Outcome;
import fixtrace.eval.Sample;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.model.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Nested cross-validation: fits the candidate that does best on the inner folds of the training rows. */
record Tuned(List<Learner> candidates, Measure measure) implements Learner {
    @Override
    public Model fit(Rows rows) {
        List<Double> merits = new ArrayList<>();
        candidates.forEach(candidate -> merits.add(merit(candidate, rows)));
        return rows.fit(candidates.get(merits.indexOf(Collections.max(merits))));
    }

    /** Decisions are pooled over the inner folds. Scores are ranked within each, since each has a model of its own. */
    private double merit(Learner candidate, Rows rows) {
        List<List<Outcome>> folds = new ArrayList<>();
        for (Fold fold : rows.innerFolds()) {
            Model model = rows.subset(fold.train()).fit(candidate);
            List<Outcome> outcomes = new ArrayList<>();
            for (int i : fold.test()) {
                Example example = rows.example(i);
                Row row = rows.row(i);
                outcomes.add(new Outcome(example.label(), model.predict(row), model.score(row), example.size(), 0));
            }
            folds.add(outcomes);
        }
        List<Outcome> pooled = folds.stream().flatMap(List::stream).toList();
        double merit = new Sample(measure.ranks() ? folds : List.of(pooled)).of(measure);
        if (Double.isNaN(merit)) {
            throw new InputException("Cannot tune for " + measure.label()
                    + ": no inner fold has both classes. Tune for f1, or choose a split with smaller groups.");
        }
        return merit;
    }
}
