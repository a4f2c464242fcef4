package fixtrace.learn.system;

import com.google.common.collect.Maps;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import java.util.Map;

/** For baselines that are a count: the score is the sum of all the row's values. */
record Total() implements Learner, Model {
    @Override
    public Model fit(Rows rows) {
        return this;
    }

    @Override
    public double score(Row row) {
        return row.views().stream().mapToDouble(row::value).sum();
    }

    @Override
    public double threshold() {
        return 0;
    }

    @Override
    public Map<String, SparseVector> contributions(Row row) {
        return Maps.toMap(row.views(), row::vector);
    }
}
