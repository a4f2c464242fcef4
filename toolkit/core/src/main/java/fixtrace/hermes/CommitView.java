package fixtrace.hermes;

import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.Commit;
import fixtrace.source.file.Specimens;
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
     * Whether it reads {@code hunks()} or {@code status()}, which the paper's data lacks. By default it is given a few
     * made-up commits with and without their lines. Override this if it reads the lines of some files only.
     */
    default boolean needsLines() {
        for (Commit commit : Specimens.COMMITS) {
            Counts whole = of(commit);
            try {
                if (!of(commit.withoutLines()).asMap().equals(whole.asMap())) {
                    return true;
                }
            } catch (RuntimeException linesMissing) {
                return true;
            }
        }
        return false;
    }
}
