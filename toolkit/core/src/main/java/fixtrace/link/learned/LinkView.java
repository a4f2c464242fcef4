package fixtrace.link.learned;

import fixtrace.learn.ViewKind;
import fixtrace.link.Corpus;
import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.Specimens;
import fixtrace.rank.Shortlist;
import fixtrace.rank.ShortlistView;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.util.List;

/** A view of an issue on a commit's shortlist, for the dataset {@code links}. */
@FunctionalInterface
public interface LinkView extends ShortlistView<Commit, Match> {
    ViewKind<LinkView> LINKS = new ViewKind<>("a commit's candidate issues", LinkView.class);

    @Override
    default ViewKind<LinkView> kind() {
        return LINKS;
    }

    @Override
    default List<Shortlist.Candidate<Commit, Match>> specimens() {
        Workers workers = new Workers(1, Progress.SILENT);
        Pool pool = new Corpus(Specimens.ISSUES, workers).pool();
        return Match.shortlists(Specimens.COMMITS, commit -> pool, workers).stream()
                .flatMap(shortlist -> shortlist.candidates().stream())
                .toList();
    }
}
