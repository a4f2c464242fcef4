package fixtrace.trace;

import fixtrace.model.Commit;
import fixtrace.model.Revision;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A commit on an advisory's shortlist. It stands for its backports too, so what any of them shows counts for it. */
public final class CandidateCommit {
    /**
     * TF-IDF cosines with the advisory, by the whole history's weights.
     *
     * @param flaw of the message with the words that fixes of its kind of flaw use
     * @param pointers of the message with what the repository says where it names the advisory
     * @param merge of the nearest merge above it
     * @param neighbours the best of the messages just before and after it, which may add its test or its release note
     * @param relatedPaths of its paths with those of the commits whose messages are most like the advisory
     */
    record Likeness(
            float message,
            float subject,
            float paths,
            float flaw,
            float flawInSubject,
            float pointers,
            float merge,
            float alarm,
            float neighbours,
            float relatedPaths) {
        /** The sum by which the shortlist is drawn. */
        double sum() {
            return message + 0.5 * subject + 0.7 * paths + 0.5 * flaw + 0.5 * pointers + 0.5 * merge + 0.3 * alarm;
        }
    }

    /** The commit, and then its backports. */
    final List<Revision> copies;

    final Likeness likeness;
    final PatchTerms patch;

    /** The advisories and issues that the messages of its copies name. */
    final Set<String> marks = new LinkedHashSet<>();

    /** Those that the merges above them name. */
    final Set<String> marksOfMerges = new LinkedHashSet<>();

    private final CommitIndex index;

    CandidateCommit(Revision commit, Likeness likeness, CommitIndex index) {
        this.index = index;
        this.copies = index.copies(commit);
        this.likeness = likeness;
        this.patch = index.patch(commit);
        for (Revision copy : copies) {
            marks.addAll(index.outline(copy).marks());
            index.mergeAbove(copy)
                    .ifPresent(
                            merge -> marksOfMerges.addAll(index.outline(merge).marks()));
        }
    }

    public String id() {
        return revision().id();
    }

    /** Its message and dates. */
    public Revision revision() {
        return copies.get(0);
    }

    /** With its changes, which are read each time. */
    public Commit commit() {
        return index.history.commit(id());
    }

    Outline outline() {
        return index.outline(revision());
    }
}
