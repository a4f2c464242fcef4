package fixtrace.learn.system;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.ViewColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Stacking: a meta learner on the scores of other learners (HERMES, section IV-E).
 *
 * @param inputs what the meta learner gets, in this order
 * @param outOfFold train the meta learner on scores from inner folds, as the textbooks do, rather than on the
 *     members' scores for their own training rows, as HERMES's authors do
 * @param added if present, the score is the meta learner's log odds plus the scores of these members. Trees give whole
 *     ranges of rows one score, and these order them.
 */
record Stack(List<Input> inputs, Learner meta, boolean outOfFold, Optional<List<String>> added) implements Learner {
    /** Keeps the log odds of a certain prediction finite. */
    private static final double LEAST_PROBABILITY = 1e-9;

    /** The score of a member that reads some views; without a member, the dense view of that name as it is. */
    record Input(String name, List<String> views, @Nullable Learner member) {}

    @Override
    public Model fit(Rows rows) {
        Map<String, List<String>> groups = new TreeMap<>();
        Map<String, Model> members = new LinkedHashMap<>();
        List<String> numbers = new ArrayList<>();
        for (Input input : inputs) {
            if (input.member == null) {
                numbers.add(input.name);
            } else {
                groups.put(input.name, input.views);
                members.put(input.name, rows.only(input.views).fit(input.member));
            }
        }
        Model top = metaRows(rows).fit(meta);
        return added.isPresent() ? new LogOdds(groups, members, numbers, added.get(), top) : new Plain(members, top);
    }

    /** Scores that are out of fold already need only the meta learner cross-validated. */
    @Override
    public double[] outOfFold(Rows rows) {
        if (!outOfFold) {
            return Learner.super.outOfFold(rows);
        }
        Rows metaRows = metaRows(rows);
        double[] scores = metaRows.outOfFold(meta);
        added.ifPresent(names -> Arrays.setAll(scores, i -> total(scores[i], metaRows.row(i), names)));
        return scores;
    }

    private Rows metaRows(Rows rows) {
        Map<String, List<Optional<SparseVector>>> features = new LinkedHashMap<>();
        for (Input input : inputs) {
            Rows seen = rows.only(input.views);
            if (input.member == null) {
                features.put(input.name, Lists.transform(seen.vectors(input.name), Optional::of));
            } else {
                double[] scores = outOfFold ? seen.outOfFold(input.member) : seen.inSample(input.member);
                features.put(input.name, ViewColumn.scalars(scores));
            }
        }
        return rows.replaced(features);
    }

    private static double total(double probability, Row metaRow, List<String> added) {
        double bounded = Doubles.constrainToRange(probability, LEAST_PROBABILITY, 1 - LEAST_PROBABILITY);
        double total = StrictMath.log(bounded / (1 - bounded));
        for (String member : added) {
            total += metaRow.value(member);
        }
        return total;
    }

    private static Optional<SparseVector> scoreOf(Model member, Row row) {
        return Optional.of(SparseVector.scalar(member.score(row)));
    }

    /** Scores as the meta learner does. Each member picks its own view from the row. */
    @JsonTypeName("stack")
    record Plain(Map<String, Model> members, Model meta) implements Model {
        @Override
        public double score(Row row) {
            return meta.score(Row.of(Maps.transformValues(members, member -> scoreOf(member, row))));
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

    @JsonTypeName("groups")
    record LogOdds(
            Map<String, List<String>> groups,
            Map<String, Model> members,
            List<String> numbers,
            List<String> added,
            Model meta)
            implements Model.Margin {
        @Override
        public double score(Row row) {
            Map<String, Optional<SparseVector>> values = new HashMap<>();
            members.forEach((name, member) -> values.put(name, scoreOf(member, seenBy(name, row))));
            numbers.forEach(view -> values.put(view, Optional.of(row.vector(view))));
            Row metaRow = Row.of(values);
            return total(meta.score(metaRow), metaRow, added);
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
    }
}
