package fixtrace.trace;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.advisory.Clues;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.rank.Shortlist;
import fixtrace.rank.TermIndex;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A history, ready to be searched for the fixes of any number of advisories. Commits are known by their positions in it. It is safe to use from several threads. */
public final class CommitIndex {
    private static final int PATCHES_KEPT = 5000;

    // Two commits with one subject and other files are copies only if it has so many stems, and they are this near.
    private static final int FEWEST_STEMS = 4;
    private static final int MOST_DAYS = 200;
    private static final int MOST_DAYS_UNDER_ANY_SUBJECT = 7;

    // Lucene's defaults.
    private static final double K1 = 1.2;
    private static final double B = 0.75;

    final History history;
    final List<Outline> outlines;
    final TermIndex messages;
    final TermIndex subjects;
    final TermIndex paths;
    final Supplier<TermIndex> bm25;

    /** How loudly each message speaks of security. */
    final float[] alarms;

    /** The commits that may be answers. */
    final BitSet candidates = new BitSet();

    /** The commits whose messages have each of the {@link Marks}. */
    final ListMultimap<String, Integer> marked = ArrayListMultimap.create();

    /** For each commit, the nearest merge that brought it in with few others, or -1. */
    final int[] mergesAbove;

    final Supplier<List<String>> releaseNotes;

    private final Predicate<Revision> onMainLine;
    private final ListMultimap<Integer, Revision> bySubjectAndFiles = ArrayListMultimap.create();
    private final Cache<String, PatchTerms> patches =
            CacheBuilder.newBuilder().maximumSize(PATCHES_KEPT).softValues().build();

    /**
     * @param history with all branches and whole messages, since a backport or a tag on any of them is evidence
     * @param searched whether a commit may be an answer; merges never are
     */
    public CommitIndex(History history, Outlines indexed, Predicate<Revision> searched) {
        this.history = history;
        this.outlines = indexed.all();
        this.messages = indexed.messages();
        this.subjects = indexed.subjects();
        this.paths = indexed.paths();
        this.bm25 = Suppliers.memoize(() -> TermIndex.bm25(Lists.transform(outlines, Outline::message), K1, B));
        this.alarms = messages.cosines(Flaw.ALARM);
        this.releaseNotes = Suppliers.memoize(history::releaseNotes);
        this.mergesAbove = history.nearestMerges();
        this.onMainLine = history.mainLine();
        for (int at = 0; at < outlines.size(); at++) {
            candidates.set(at, !commit(at).isMerge() && searched.test(commit(at)));
            bySubjectAndFiles.put(subjectAndFiles(commit(at)), commit(at));
            for (String mark : outlines.get(at).marks()) {
                marked.put(mark, at);
            }
        }
    }

    /** Of all commits of a history. It reads the files that each changes. */
    public static CommitIndex of(History history, Workers workers) {
        return of(history, commit -> true, workers);
    }

    public static CommitIndex of(History history, Predicate<Revision> searched, Workers workers) {
        var outlines = workers.map("indexing commits", history.revisions(), commit -> Outline.of(commit, history));
        return new CommitIndex(history, Outlines.of(outlines), searched);
    }

    /** The commits that may fix an advisory, the newest first. */
    public Shortlist<Search, CandidateCommit> shortlist(Clues advisory) {
        return shortlist(advisory, List.of(), new Workers(1, Progress.SILENT));
    }

    /** With some more, such as those that the advisory links. */
    public Shortlist<Search, CandidateCommit> shortlist(Clues advisory, Collection<Revision> more, Workers workers) {
        return new Shortlisting(new Search(advisory, this)).shortlist(more, workers);
    }

    /** Whether HEAD reaches a commit. */
    public boolean isOnMainLine(Revision commit) {
        return onMainLine.test(commit);
    }

    Revision commit(int position) {
        return history.revisions().get(position);
    }

    Outline outline(Revision commit) {
        return outlines.get(history.position(commit));
    }

    Optional<Revision> mergeAbove(Revision commit) {
        int merge = mergesAbove[history.position(commit)];
        return merge < 0 ? Optional.empty() : Optional.of(commit(merge));
    }

    /** A commit, and then its copies on other lines, as far as they show without a diff. */
    List<Revision> copies(Revision commit) {
        Outline own = outline(commit);
        Set<Revision> copies = Sets.newLinkedHashSet(List.of(commit));
        for (Revision other : history.backportsByMessage(commit.id())) {
            boolean saysEnough = own.subject().size() >= FEWEST_STEMS && Math.abs(commit.daysUntil(other)) < MOST_DAYS;
            if (saysEnough
                    || outline(other).fileNames() == own.fileNames()
                    || other.time().equals(commit.time())) {
                copies.add(other);
            }
        }
        // A stock subject, such as "Merge commit from fork", is too common to lead anywhere by itself.
        for (Revision other : bySubjectAndFiles.get(subjectAndFiles(commit))) {
            if (Math.abs(commit.daysUntil(other)) < MOST_DAYS_UNDER_ANY_SUBJECT && history.areApart(commit, other)) {
                copies.add(other);
            }
        }
        return List.copyOf(copies);
    }

    private int subjectAndFiles(Revision commit) {
        return 31 * commit.subject().hashCode() + outline(commit).fileNames();
    }

    /** The one that stands for a change on a shortlist: of its copies that may be answers, the main line's, or else the oldest. */
    Optional<Revision> original(Revision commit) {
        return copies(commit).stream()
                .filter(copy -> candidates.get(history.position(copy)))
                .min(Comparator.comparing((Revision copy) -> !onMainLine.test(copy))
                        .thenComparing(Revision::committed)
                        .thenComparing(Revision::id));
    }

    PatchTerms patch(Revision commit) {
        PatchTerms terms = patches.getIfPresent(commit.id());
        if (terms == null) {
            boolean isHuge = outline(commit).files() > PatchTerms.MOST_FILES;
            terms = PatchTerms.of(
                    isHuge ? List.of() : history.commit(commit.id()).files());
            patches.put(commit.id(), terms);
        }
        return terms;
    }
}
