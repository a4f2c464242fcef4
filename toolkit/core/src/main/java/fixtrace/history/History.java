package fixtrace.history;

import fixtrace.model.CommitGraph;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import java.util.Collection;
import java.util.List;

/** What a repository says of its commits. */
public final class History extends CommitGraph {
    public History(List<Revision> revisions) {
        super(revisions);
    }

    /** Of a range: {@code v1..v2}, one revision for all that it reaches, or {@link GitRepository#ALL}. */
    public static History of(GitRepository repository, String range) {
        return of(repository, range, List.of());
    }

    /** Of a range and of some more commits, given by their full ids. */
    public static History of(GitRepository repository, String range, Collection<String> more) {
        return new History(repository.revisions(range, more));
    }

    /** Of all branches and tags, and of all that a range's newer end reaches. To save memory, most messages are cut to their subjects. */
    public static History ofAllBranches(GitRepository repository, String range) {
        return new History(repository.allRevisions(range, MessageIndex::abridged));
    }
}
