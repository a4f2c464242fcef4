package fixtrace.hermes;

import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.Commit;
import fixtrace.model.Specimens;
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
}
