package fixtrace.learn;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Stacking: a meta learner on the scores of other learners (HERMES, section IV-E).
 *
 * @param outOfFold train the meta learner on scores from inner folds, as the textbooks do, rather than on the
 *     members' scores for their own training rows, as HERMES's authors do
 */
public record Stack(Map<String, Learner> members, Learner meta, boolean outOfFold) implements Learner {
    public Stack {
        members = Collections.unmodifiableMap(new TreeMap<>(members));
    }

    /** Each view's calibrated base learner under the meta learner. */
    public static Combiner of(Learner meta, boolean outOfFold, boolean bounded) {
        return (views, base) -> new Stack(
                Maps.toMap(views, view -> new MeanImputation(view, new Platt(base, bounded))), meta, outOfFold);
    }

    @Override
    public Model fit(Rows rows) {
        return new Stacked(
                new TreeMap<>(Maps.transformValues(members, rows::fit)),
                inputs(rows).fit(meta));
    }

    /** Scores that are out of fold already need only the meta learner cross-validated. */
    @Override
    public double[] outOfFold(Rows rows) {
        return outOfFold ? inputs(rows).outOfFold(meta) : Learner.super.outOfFold(rows);
    }

    private Rows inputs(Rows rows) {
        return rows.replaced(Maps.transformValues(
                members, member -> Scalars.column(outOfFold ? rows.outOfFold(member) : rows.inSample(member))));
    }

    record Stacked(Map<String, Model> members, Model meta) implements Model {
        @Override
        public double score(Row row) {
            return meta.score(Row.of(
                    Maps.transformValues(members, member -> Optional.of(SparseVector.scalar(member.score(row))))));
        }

        @Override
        public double threshold() {
            return meta.threshold();
        }
    }
}
