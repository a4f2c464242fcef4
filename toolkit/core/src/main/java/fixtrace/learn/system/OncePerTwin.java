package fixtrace.learn.system;

import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Fits a learner on the first row of each group of twins, so that a fix does not count once per backport. */
record OncePerTwin(Learner learner) implements Learner {
    @Override
    public Model fit(Rows rows) {
        Set<List<?>> seen = new HashSet<>();
        int[] firsts = rows.where(i -> seen.add(List.of(rows.example(i).twins(), rows.label(i))));
        return rows.subset(firsts).fit(learner);
    }
}
