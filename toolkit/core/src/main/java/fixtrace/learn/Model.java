package fixtrace.learn;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A fitted learner. To be saved, it must be a record that its provider lists in {@code savedTypes()}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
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

    /** What each of several models makes of the row's terms. They are added up, whatever combines the models. */
    static Map<String, SparseVector> contributions(Collection<Model> models, Row row) {
        Map<String, SparseVector> all = new TreeMap<>();
        for (Model model : models) {
            model.contributions(row)
                    .forEach((view, terms) -> all.merge(view, terms, (a, b) -> SparseVector.sum(List.of(a, b))));
        }
        return all;
    }

    /** A model whose score is a margin or log odds, and so is positive above 0. */
    interface Margin extends Model {
        @Override
        default double threshold() {
            return 0;
        }
    }
}
