package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.base.Functions;
import com.google.common.collect.Maps;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Stacking: a meta learner on the scores of other learners (HERMES, section IV-E).
 *
 * @param outOfFold train the meta learner on scores from inner folds, as the textbooks do, rather than on the
 *     members' scores for their own training rows, as HERMES's authors do
 */
record Stack(Map<String, Learner> members, Learner meta, boolean outOfFold) implements Learner {
    Stack {
        members = Maps.toMap(View.inOrder(members.keySet()), Functions.forMap(members));
    }

    @Override
    public Model fit(Rows rows) {
        Map<String, Model> fitted = new LinkedHashMap<>(Maps.transformValues(members, rows::fit));
        return new Stacked(fitted, inputs(rows).fit(meta));
    }

    /** Scores that are out of fold already need only the meta learner cross-validated. */
    @Override
    public double[] outOfFold(Rows rows) {
        return outOfFold ? inputs(rows).outOfFold(meta) : Learner.super.outOfFold(rows);
    }

    private Rows inputs(Rows rows) {
        return rows.replaced(Maps.transformValues(
                members, member -> ViewColumn.scalars(outOfFold ? rows.outOfFold(member) : rows.inSample(member))));
    }

    @JsonTypeName("stack")
    record Stacked(Map<String, Model> members, Model meta) implements Model {
        @Override
        public double score(Row row) {
            return meta.score(Row.of(
                    Maps.transformValues(members, member -> Optional.of(SparseVector.scalar(member.score(row))))));
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            return Model.contributions(members.values(), row);
        }

        @Override
        public double threshold() {
            return meta.threshold();
        }
    }
}
