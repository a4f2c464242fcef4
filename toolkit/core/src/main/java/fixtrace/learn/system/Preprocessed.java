package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Maps;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A learner on features that a fitted step has changed. */
record Preprocessed(Step step, Learner learner) implements Learner {
    /** Fits a change of one view's vectors. */
    @FunctionalInterface
    interface Step {
        /** Empty to leave the view as it is. */
        Optional<Transform> fit(String view, Rows rows);
    }

    /** A fitted change of a vector.  */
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
        Map<String, List<Optional<SparseVector>>> changed = new LinkedHashMap<>();
        for (String view : rows.views()) {
            IntStream positions = IntStream.range(0, rows.size());
            changed.put(
                    view,
                    positions
                            .mapToObj(i -> apply(transforms, view, rows.row(i)))
                            .toList());
        }
        return new Transformed(transforms, rows.replaced(changed).fit(learner));
    }

    private static Optional<SparseVector> apply(Map<String, Transform> transforms, String view, Row row) {
        return row.has(view)
                ? Optional.of(transforms.getOrDefault(view, same -> same).apply(row.vector(view)))
                : Optional.empty();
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
