package fixtrace.hermes;

import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A view of what lies around a commit. It reads no patch, so a scan can ask it again when the history has grown. */
@FunctionalInterface
public interface ContextView extends HistoryView {
    /** Null where the history does not tell yet. Trees take that for zeros, so a number that is known should not be 0. */
    @Nullable
    Counts around(Revision commit, History history);

    @Override
    default @Nullable Counts of(Commit commit, History history) {
        return around(history.revision(commit.id()), history);
    }

    /** What it sees of a commit and its backports, in a few words; empty if that is not worth a reader's time. */
    default Optional<String> says(List<Revision> copies, History history) {
        return Optional.empty();
    }
}
