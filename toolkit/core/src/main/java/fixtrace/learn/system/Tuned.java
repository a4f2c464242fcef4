package fixtrace.learn.system;

import fixtrace.eval.Measure;
import fixtrace.eval.Outcome;
import fixtrace.eval.Outcomes;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Nested cross-validation: fits the candidate that does best on the inner folds of the training rows. */
record Tuned(List<Learner> candidates, Measure measure) implements Learner {
    Tuned {
        candidates = List.copyOf(candidates);
    }

    @Override
    public Model fit(Rows rows) {
        List<Double> merits =
                candidates.stream().map(candidate -> merit(candidate, rows)).toList();
        return rows.fit(candidates.get(merits.indexOf(Collections.max(merits))));
    }

    private double merit(Learner candidate, Rows rows) {
        List<Outcome> outcomes = new ArrayList<>();
        for (Fold fold : rows.innerFolds()) {
            Model model = rows.subset(fold.train()).fit(candidate);
            for (int i : fold.test()) {
                Example example = rows.example(i);
                Row row = rows.row(i);
                outcomes.add(new Outcome(example.label(), model.predict(row), model.score(row), example.size(), 0));
            }
        }
        return measure.of(new Outcomes(outcomes));
    }
}
