package fixtrace.learn.system;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.ViewColumn;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A stack whose members each read a group of views. The meta learner gets their out-of-fold scores, and some dense views
 * as they are. The score is the meta learner's log odds, plus the scores of some members.
 *
 * @param groups each member's views
 * @param order the members and dense views, as the meta learner gets them
 * @param added the members whose scores are added. Trees give whole ranges of rows one score, and these order them.
 */
record GroupStack(
        Map<String, List<String>> groups,
        List<String> numbers,
        List<String> order,
        List<String> added,
        Learner base,
        Learner meta)
        implements Learner {
    /** Keeps the log odds of a certain prediction finite. */
    private static final double LEAST_PROBABILITY = 1e-9;

    @Override
    public Model fit(Rows rows) {
        Map<String, Model> members = new TreeMap<>();
        groups.forEach((name, views) -> members.put(name, rows.only(views).fit(base)));
        return new Fitted(groups, members, numbers, added, inputs(rows).fit(meta));
    }

    /** The members' scores are out of fold already, so only the meta learner is cross-validated. */
    @Override
    public double[] outOfFold(Rows rows) {
        Rows inputs = inputs(rows);
        double[] scores = inputs.outOfFold(meta);
        for (int i = 0; i < scores.length; i++) {
            scores[i] = total(scores[i], inputs.row(i), added);
        }
        return scores;
    }

    private Rows inputs(Rows rows) {
        Map<String, List<Optional<SparseVector>>> inputs = new TreeMap<>(Comparator.comparingInt(order::indexOf));
        groups.forEach((name, views) ->
                inputs.put(name, ViewColumn.scalars(rows.only(views).outOfFold(base))));
        for (String view : numbers) {
            inputs.put(view, Lists.transform(rows.vectors(view), Optional::of));
        }
        return rows.replaced(inputs);
    }

    private static double total(double probability, Row inputs, List<String> added) {
        double bounded = Doubles.constrainToRange(probability, LEAST_PROBABILITY, 1 - LEAST_PROBABILITY);
        double total = StrictMath.log(bounded / (1 - bounded));
        for (String member : added) {
            total += inputs.value(member);
        }
        return total;
    }

    @JsonTypeName("groups")
    record Fitted(
            Map<String, List<String>> groups,
            Map<String, Model> members,
            List<String> numbers,
            List<String> added,
            Model meta)
            implements Model {
        @Override
        public double score(Row row) {
            Map<String, Optional<SparseVector>> values = new HashMap<>();
            members.forEach((name, member) ->
                    values.put(name, Optional.of(SparseVector.scalar(member.score(seenBy(name, row))))));
            numbers.forEach(view -> values.put(view, Optional.of(row.vector(view))));
            Row inputs = Row.of(values);
            return total(meta.score(inputs), inputs, added);
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            Map<String, SparseVector> all = new TreeMap<>();
            members.forEach((name, member) -> all.putAll(member.contributions(seenBy(name, row))));
            return all;
        }

        private Row seenBy(String member, Row row) {
            return row.only(requireNonNull(groups.get(member)));
        }

        @Override
        public double threshold() {
            return 0;
        }
    }
}
