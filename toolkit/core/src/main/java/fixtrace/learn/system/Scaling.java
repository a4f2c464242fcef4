package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.primitives.Doubles;
import fixtrace.learn.FeatureIndex;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Weights;
import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;

/**
 * Scales each of a few dense features so that its training values lie from 0 to 1. A constant feature becomes 0.
 *
 * @param standard scale to mean 0 and standard deviation 1 instead
 */
record Scaling(boolean standard) implements Preprocessed.Step {
    @Override
    public Optional<Preprocessed.Transform> fit(String view, Rows rows) {
        FeatureIndex index = FeatureIndex.dense(rows.only(view), "scaled");
        List<SparseVector> vectors = rows.vectors(view);
        SparseVector.Builder shift = new SparseVector.Builder(index.width());
        SparseVector.Builder factors = new SparseVector.Builder(index.width());
        for (FeatureIndex.ViewTerm feature : index.terms()) {
            double[] values =
                    vectors.stream().mapToDouble(row -> row.get(feature.term())).toArray();
            double least = Doubles.min(values);
            double width = standard ? StandardDeviation.of(values).getAsDouble() : Doubles.max(values) - least;
            shift.add(feature.term(), standard ? -Mean.of(values).getAsDouble() : -least);
            factors.add(feature.term(), width == 0 ? 0 : 1 / width);
        }
        return Optional.of(new Scaled(shift.build(), new Weights(factors.build())));
    }

    @JsonTypeName("scaled")
    record Scaled(SparseVector shift, Weights factors) implements Preprocessed.Transform {
        @Override
        public SparseVector apply(SparseVector vector) {
            return factors.times(SparseVector.sum(List.of(vector, shift)));
        }
    }
}
