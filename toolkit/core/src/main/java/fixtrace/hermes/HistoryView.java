package fixtrace.hermes;

import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.Commit;
import fixtrace.model.Specimens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A view of a commit that also asks its repository. In an experiment, in training and in a scan alike, it gets the commit as the
 * clone has it, and the history of all branches and tags. That includes what came after the commit.
 */
@FunctionalInterface
public interface HistoryView extends View<HistoryView.InHistory> {
    ViewKind<HistoryView> HISTORIES = new ViewKind<>("commits in their history", HistoryView.class);

    record InHistory(Commit commit, History history) {}

    @Nullable
    Counts of(Commit commit, History history);

    @Override
    default @Nullable Counts of(InHistory it) {
        return of(it.commit(), it.history());
    }

    @Override
    default boolean looksAhead() {
        return true;
    }

    @Override
    default ViewKind<HistoryView> kind() {
        return HISTORIES;
    }

    @Override
    default List<InHistory> specimens() {
        History history = History.ofSpecimens();
        return Lists.transform(Specimens.COMMITS, commit -> new InHistory(commit, history));
    }
}
