package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.SparseVector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A model of some views, whose score trees then correct by some more: the context. The first score can be kept, and the
 * correction made again when the context changes.
 */
@JsonTypeName("two-steps")
public record TwoSteps(
        Model first,
        List<String> context,
        Model correction,
        @Override double threshold) implements Model {
    /** Any model as two steps. One that has no context is its own first step. */
    public static TwoSteps of(Model model) {
        Model inner = model instanceof BestThreshold.Thresholded moved ? moved.model() : model;
        return inner instanceof TwoSteps steps
                ? new TwoSteps(steps.first, steps.context, steps.correction, model.threshold())
                : new TwoSteps(model, List.of(), model, model.threshold());
    }

    @Override
    public double score(Row row) {
        return corrected(first.score(withoutContext(row)), row);
    }

    /** The row needs only the views of the context. */
    public double corrected(double firstScore, Row row) {
        if (context.isEmpty()) {
            return firstScore;
        }
        Map<String, Optional<SparseVector>> values = new HashMap<>();
        context.forEach(view -> values.put(view, row.find(view)));
        values.put(Correction.FIRST, Optional.of(SparseVector.scalar(firstScore)));
        return correction.score(Row.of(values));
    }

    @Override
    public Map<String, SparseVector> contributions(Row row) {
        return first.contributions(withoutContext(row));
    }

    private Row withoutContext(Row row) {
        return row.only(
                row.views().stream().filter(view -> !context.contains(view)).toList());
    }
}
