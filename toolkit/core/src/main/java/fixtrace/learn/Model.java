package fixtrace.learn;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Map;

/** A fitted learner. The models listed here can be saved as data; no other class is ever made from a file. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
@JsonSubTypes({
    @JsonSubTypes.Type(value = LinearModel.class, name = "linear"),
    @JsonSubTypes.Type(value = Sigmoid.class, name = "sigmoid"),
    @JsonSubTypes.Type(value = Platt.Bounded.class, name = "bounded"),
    @JsonSubTypes.Type(value = BoostedTrees.Fitted.class, name = "trees"),
    @JsonSubTypes.Type(value = MeanImputation.Imputing.class, name = "imputing"),
    @JsonSubTypes.Type(value = Stack.Stacked.class, name = "stack"),
    @JsonSubTypes.Type(value = Committee.Fitted.class, name = "committee"),
    @JsonSubTypes.Type(value = Preprocessed.Transformed.class, name = "transformed"),
    @JsonSubTypes.Type(value = BestThreshold.Thresholded.class, name = "thresholded")
})
@FunctionalInterface
public interface Model {
    /** The higher, the likelier the row is positive. */
    double score(Row row);

    /** Rows that score above this are predicted positive. The default suits probabilities. */
    default double threshold() {
        return 0.5;
    }

    /** How much each of the row's terms adds to its score, by view; nothing for a model that is not linear. */
    default Map<String, SparseVector> contributions(Row row) {
        return Map.of();
    }

    default boolean predict(Row row) {
        return score(row) > threshold();
    }
}
