package fixtrace.hermes;

import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.Issue;
import fixtrace.model.Specimens;
import java.util.List;

/** A view of an issue. A commit gets the sum of its linked issues' counts, or nothing if it has no issue. */
@FunctionalInterface
public interface IssueView extends View<Issue> {
    ViewKind<IssueView> ISSUES = new ViewKind<>("issues", IssueView.class);

    @Override
    default ViewKind<IssueView> kind() {
        return ISSUES;
    }

    /** An issue is read as it is today. */
    @Override
    default boolean looksAhead() {
        return true;
    }

    @Override
    default List<Issue> specimens() {
        return Specimens.ISSUES;
    }
}
