package fixtrace.hermes;

import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.Commit;
import fixtrace.model.Specimens;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.util.List;

/** A view of a commit. */
@FunctionalInterface
public interface CommitView extends View<Commit> {
    ViewKind<CommitView> COMMITS = new ViewKind<>("commits", CommitView.class);

    @Override
    default ViewKind<CommitView> kind() {
        return COMMITS;
    }

    @Override
    default List<Commit> specimens() {
        return Specimens.COMMITS;
    }

    /**
     * Whether it reads {@code hunks()} or {@code status()}, which the paper's data lacks. By default it is watched on a few
     * made-up commits. Override this if it reads the lines of some files only.
     */
    default boolean needsLines() {
        return Specimens.linesAreReadBy(this::of);
    }

    /** A view that is much quicker on many commits at once, such as an encoder. */
    interface Batched extends CommitView {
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
}
