package fixtrace.hermes;

import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.util.List;

/** A view that is much quicker on many commits at once, such as an encoder. */
public interface BatchView extends CommitView {
    List<Counts> ofAll(List<Commit> commits, Workers workers);

    @Override
    default boolean explains() {
        return false;
    }

    @Override
    default Counts of(Commit commit) {
        return ofAll(List.of(commit), new Workers(1, Progress.SILENT)).get(0);
    }
}
