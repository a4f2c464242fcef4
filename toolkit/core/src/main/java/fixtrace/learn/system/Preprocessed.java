package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A learner on features that a fitted step has changed. */
record Preprocessed(Step step, Learner learner) implements Learner {
    /** Fits a change of one view's vectors. */
    @FunctionalInterface
    interface Step {
        /** Empty to leave the view as it is. */
        Optional<Transform> fit(String view, Rows rows);
    }

    /** A fitted change of a vector. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
    @FunctionalInterface
    interface Transform {
        SparseVector apply(SparseVector vector);
    }

    @Override
    public Model fit(Rows rows) {
        Map<String, Transform> transforms = new TreeMap<>();
        rows.views().forEach(view -> step.fit(view, rows).ifPresent(transform -> transforms.put(view, transform)));
        if (transforms.isEmpty()) {
            return rows.fit(learner);
        }
        List<Row> all = rows.all();
        var changed = Maps.toMap(rows.views(), view -> Lists.transform(all, row -> apply(transforms, view, row)));
        return new Transformed(transforms, rows.replaced(changed).fit(learner));
    }

    private static Optional<SparseVector> apply(Map<String, Transform> transforms, String view, Row row) {
        Transform transform = transforms.getOrDefault(view, same -> same);
        return row.find(view).map(transform::apply);
    }

    @JsonTypeName("transformed")
    record Transformed(Map<String, Transform> transforms, Model model) implements Model {
        @Override
        public double score(Row row) {
            return model.score(transform(row));
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            return model.contributions(transform(row));
        }

        private Row transform(Row row) {
            return Row.of(Maps.toMap(row.views(), view -> apply(transforms, view, row)));
        }

        @Override
        public double threshold() {
            return model.threshold();
        }
    }
}
