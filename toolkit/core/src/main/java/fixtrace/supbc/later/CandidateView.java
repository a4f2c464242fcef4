package fixtrace.supbc.later;

import fixtrace.history.History;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.Specimens;
import java.util.List;

/** A view of a later commit on a fix's shortlist. A finder that has one looks beyond the direct child. */
@FunctionalInterface
public interface CandidateView extends View<Candidate> {
    ViewKind<CandidateView> CANDIDATES = new ViewKind<>("follow-up candidates", CandidateView.class);

    @Override
    default ViewKind<CandidateView> kind() {
        return CANDIDATES;
    }

    /** The shortlist of the first of the specimens, in which each follows the one before. */
    @Override
    default List<Candidate> specimens() {
        return new Shortlists(History.of(Specimens.COMMITS))
                .of(Specimens.COMMITS.get(0).id());
    }
}
