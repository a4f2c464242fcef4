package fixtrace.rank;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fixtrace.learn.Example;
import fixtrace.learn.FeatureIndex;
import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.system.Boosting;
import fixtrace.learn.system.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Boosted trees that learn to choose one of a query's candidates, or none. A row is a candidate, and is positive if it is
 * right. A query with no positive row teaches when none is.
 */
public record Listwise(Boosting boosting) implements Learner {
    /** What the rows of one query have in common: their repository and their first id. */
    public static List<String> queryOf(Example row) {
        return List.of(row.repo(), row.ids().get(0));
    }

    @Override
    public Model fit(Rows rows) {
        return fit(rows, FeatureIndex.dense(rows, "listwise").terms());
    }

    /** On just these features. The trees know them by their order. */
    public Fitted fit(Rows rows, List<ViewTerm> features) {
        Map<List<String>, List<Integer>> byQuery = new LinkedHashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            byQuery.computeIfAbsent(queryOf(rows.example(i)), unused -> new ArrayList<>())
                    .add(i);
        }
        return new Fitted(features, boosting.fit(rows, features, byQuery.values()));
    }

    /** A score is the log of the odds that the candidate is right, against that none is. */
    @JsonTypeName("listwise")
    public record Fitted(List<ViewTerm> features, Trees trees) implements Model.Margin {
        @Override
        public double score(Row row) {
            return trees.score(row, features);
        }

        /** For each candidate of one query, the probability that it is the right one. What is left to 1 is that none is. */
        public double[] probabilities(List<Row> candidates) {
            return Trees.softmax(candidates.stream().mapToDouble(this::score).toArray());
        }
    }
}
