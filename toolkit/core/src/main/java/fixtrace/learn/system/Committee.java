package fixtrace.learn.system;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import java.util.List;
import java.util.Map;

/** Learners that are fitted apart and combined by a fixed rule. */
record Committee(List<Learner> members, Rule rule) implements Learner {
    enum Rule {
        /** Positive if any member says so (Sabetta and Bezzi). The score is the largest lead over a threshold. */
        OR,
        /** Positive if more than half say so. The score is their share. */
        VOTE,
        /** The mean of the members' scores, which should be probabilities. */
        MEAN
    }

    @Override
    public Model fit(Rows rows) {
        return new Fitted(members.stream().map(rows::fit).toList(), rule);
    }

    @JsonTypeName("committee")
    record Fitted(List<Model> members, Rule rule) implements Model {
        @Override
        public double score(Row row) {
            var scores = members.stream().mapToDouble(member -> switch (rule) {
                case OR -> member.score(row) - member.threshold();
                case VOTE -> member.predict(row) ? 1 : 0;
                case MEAN -> member.score(row);
            });
            return (rule == Rule.OR ? scores.max() : scores.average()).orElseThrow();
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            return Model.contributions(members, row);
        }

        @Override
        public double threshold() {
            return rule == Rule.OR ? 0 : 0.5;
        }
    }
}
