package fixtrace.hermes;

import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.model.Specimens;
import java.util.List;

/** A view of a commit. */
@FunctionalInterface
public interface CommitView extends View<Commit> {
    @Override
    default List<Commit> specimens() {
        return Specimens.COMMITS;
    }
}
