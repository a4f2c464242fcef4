package fixtrace.supbc.later;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.Sets;
import com.google.common.util.concurrent.UncheckedExecutionException;
import fixtrace.history.FollowedLines;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.rank.Pick;
import fixtrace.rank.Shortlist;
import fixtrace.source.git.ChangedFiles;
import fixtrace.supbc.Change;
import fixtrace.supbc.later.Candidate.Between;
import fixtrace.supbc.later.Candidate.Fix;
import fixtrace.supbc.later.Candidate.LaterCommit;
import fixtrace.text.DeclarationCutter;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Lists the later commits that may complete a fix. It looks a bounded way ahead, so the work for a fix does not grow with the
 * history. What it reads is kept for neighbouring fixes. It is safe to use from several threads.
 */
public final class Shortlists {
    public static final Duration WINDOW = Duration.ofDays(181);
    private static final int MOST_LOOKED_AT = 10_000;

    // Of the commits in the window, a shortlist takes so many that come next, that share a file,
    // that have the same author, and that have the most alike subjects.
    private static final int NEXT = 10;
    private static final int SHARING_A_FILE = 60;
    private static final int SAME_AUTHOR = 10;
    private static final int ALIKE = 10;

    /** The little that is read of every commit in a window, to choose those that are read whole. */
    private record FilesAndSubject(ChangedFiles files, SparseVector subject) {}

    private final History history;
    private final UnaryOperator<String> shown;
    private final Function<String, FilesAndSubject> outlines;
    private final Function<String, CommitTerms> terms;

    public Shortlists(History history) {
        this(history, message -> message);
    }

    /** @param shown what becomes of each message that a candidate leads to. A dataset hides its labels with it. */
    public Shortlists(History history, UnaryOperator<String> shown) {
        this.shown = shown;
        this.history = history;
        outlines = kept(3 * MOST_LOOKED_AT, this::outline);
        terms = kept(MOST_LOOKED_AT, id -> CommitTerms.of(commit(id)));
    }

    private Commit commit(String id) {
        Commit commit = history.commit(id);
        return commit.withMessage(shown.apply(commit.message()));
    }

    /** A function that keeps its latest results, and fails as {@code read} does. */
    private static <K, V> Function<K, V> kept(int most, Function<K, V> read) {
        LoadingCache<K, V> cache = CacheBuilder.newBuilder().maximumSize(most).build(CacheLoader.from(read::apply));
        return key -> {
            try {
                return cache.getUnchecked(key);
            } catch (UncheckedExecutionException e) {
                Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
                throw e;
            }
        };
    }

    private FilesAndSubject outline(String id) {
        ChangedFiles files = history.changedFiles(id);
        String subject = DeclarationCutter.removedFrom(Commit.firstLine(files.message()));
        return new FilesAndSubject(
                files, Counts.of(Change.topicalStems(subject)).hashed());
    }

    /** The fix's candidates, the soonest first. */
    public List<Candidate> of(String fix) {
        return of(fix, Set.of());
    }

    /** With some more, which get their place in the window if they have one, and otherwise come last. */
    public List<Candidate> of(String fix, Set<String> more) {
        return shortlist(history.revision(fix), more).candidates().stream()
                .map(listed -> new Candidate(listed, this::commit, history.fileHistories()))
                .toList();
    }

    private Shortlist<Fix, LaterCommit> shortlist(Revision fix, Set<String> more) {
        List<Revision> commits = window(fix);
        int window = commits.size();
        more.stream()
                .map(history::revision)
                .filter(later -> !commits.contains(later))
                .forEach(commits::add);
        FilesAndSubject own = outlines.apply(fix.id());
        List<FilesAndSubject> seen =
                commits.stream().map(Revision::id).map(outlines).toList();

        // Files are followed through renames, so what a commit shares is known only once those before it are passed.
        List<Set<String>> shared = new ArrayList<>();
        IntPredicate sameAuthor =
                i -> seen.get(i).files().author().equals(own.files().author());
        Pick pick = Pick.first(NEXT, i -> true)
                .or(Pick.first(SHARING_A_FILE, i -> !shared.get(i).isEmpty()))
                .or(Pick.first(SAME_AUTHOR, sameAuthor))
                .or(Pick.best(
                        ALIKE, window, i -> likeness(own.subject(), seen.get(i).subject())))
                .or(i -> more.contains(commits.get(i).id()));

        CommitTerms ofFix = terms.apply(fix.id());
        FollowedLines lines = history.follow(ofFix.files(), own.files());
        List<LaterCommit> taken = new ArrayList<>();
        Between between = Between.NONE;
        for (int i = 0; i < commits.size(); i++) {
            ChangedFiles changed = seen.get(i).files();
            shared.add(
                    Sets.intersection(changed.files().keySet(), lines.paths()).immutableCopy());
            FollowedLines.Contact contact = FollowedLines.Contact.NONE;
            if (pick.takes(i)) {
                Revision later = shown(commits.get(i));
                CommitTerms ofLater = terms.apply(later.id());
                contact = lines.through(ofLater.files(), changed);
                taken.add(new LaterCommit(later, ofLater, between, shared.get(i), sameAuthor.test(i), contact));
            }
            between = between.plus(!shared.get(i).isEmpty(), sameAuthor.test(i), contact);
        }
        var changes = ImmutableMultiset.copyOf(Iterables.concat(shared));
        return new Shortlist<>(new Fix(shown(fix), ofFix, lines.written(), window, changes), taken);
    }

    private Revision shown(Revision commit) {
        return new Revision(
                commit.id(), commit.parents(), shown.apply(commit.message()), commit.time(), commit.committed());
    }

    /** The descendants that are no merges, in their order. Only one branch counts, or a backport would be its original's rival. */
    private List<Revision> window(Revision fix) {
        Instant end = history.dateOf(fix).plus(WINDOW);
        Predicate<Revision> onBranch = history.branchAfter(fix);
        List<Revision> window = new ArrayList<>();
        Iterator<Revision> descendants = Iterators.filter(history.descendants(fix), onBranch::test);
        while (descendants.hasNext() && window.size() < MOST_LOOKED_AT) {
            Revision later = descendants.next();
            if (history.dateOf(later).isAfter(end) && !later.parents().contains(fix.id())) {
                break;
            }
            if (!later.isMerge()) {
                window.add(later);
            }
        }
        return window;
    }

    /** NaN, which no pick takes, unless the two subjects share at least two words. */
    private static double likeness(SparseVector ofFix, SparseVector ofLater) {
        double shared = ofFix.dot(ofLater);
        return shared >= 2 ? shared / Math.sqrt(ofLater.size()) : Double.NaN;
    }
}
