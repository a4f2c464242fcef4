package fixtrace.supbc.later;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.history.CommitReader;
import fixtrace.history.History;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Revision;
import fixtrace.model.Specimens;
import fixtrace.source.git.ChangedFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
        Map<String, Commit> commits = Maps.uniqueIndex(Specimens.COMMITS, Commit::id);
        List<Revision> line = new ArrayList<>();
        Map<String, ChangedFiles> touched = new HashMap<>();
        for (Commit commit : Specimens.COMMITS) {
            List<String> parents =
                    line.isEmpty() ? List.of() : List.of(line.get(0).id());
            line.add(0, new Revision(commit.id(), parents, commit.message(), commit.time(), commit.time()));
            var files = Maps.toMap(
                    Lists.transform(commit.files(), FileChange::path),
                    path -> new ChangedFiles.Versions("", commit.id()));
            touched.put(commit.id(), new ChangedFiles(commit.author(), commit.message(), files));
        }
        CommitReader reader = new CommitReader(commits::get, touched::get, (before, after) -> List.of());
        return new Shortlists(reader, new History(line), message -> message)
                .of(Specimens.COMMITS.get(0).id());
    }
}
