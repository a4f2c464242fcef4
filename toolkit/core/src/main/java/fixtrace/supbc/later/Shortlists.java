package fixtrace.supbc.later;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Sets;
import com.google.common.util.concurrent.UncheckedExecutionException;
import fixtrace.history.FollowedLines;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.source.git.ChangedFiles;
import fixtrace.supbc.Change;
import fixtrace.text.Declarations;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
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

    /** A commit as the window sees it. */
    private record Glance(ChangedFiles touched, SparseVector subject) {}

    private final History history;
    private final UnaryOperator<String> shown;
    private final LoadingCache<String, Glance> glances;
    private final LoadingCache<String, Digest> digests;

    public Shortlists(History history) {
        this(history, message -> message);
    }

    /** @param shown what becomes of each message that a candidate leads to. A dataset hides its labels with it. */
    public Shortlists(History history, UnaryOperator<String> shown) {
        this.shown = shown;
        this.history = history;
        glances = kept(3 * MOST_LOOKED_AT, this::glance);
        digests = kept(MOST_LOOKED_AT, id -> Digest.of(commit(id)));
    }

    private Commit commit(String id) {
        Commit commit = history.commit(id);
        return commit.withMessage(shown.apply(commit.message()));
    }

    private static <K, V> LoadingCache<K, V> kept(int most, Function<K, V> read) {
        return CacheBuilder.newBuilder().maximumSize(most).build(CacheLoader.from(read::apply));
    }

    private static <K, V> V get(LoadingCache<K, V> cache, K key) {
        try {
            return cache.getUnchecked(key);
        } catch (UncheckedExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw e;
        }
    }

    private Glance glance(String id) {
        ChangedFiles touched = history.changedFiles(id);
        String subject = Declarations.removedFrom(Commit.firstLine(touched.message()));
        return new Glance(touched, Counts.of(Change.topicalStems(subject)).hashed());
    }

    /** The fix's candidates, the soonest first. */
    public List<Candidate> of(String fix) {
        return of(fix, Set.of());
    }

    /** With some more, which get their place in the window if they have one, and otherwise come last. */
    public List<Candidate> of(String fix, Set<String> more) {
        Revision start = history.revision(fix);
        Glance own = get(glances, fix);
        List<Revision> window = window(start);
        List<Glance> seen =
                window.stream().map(later -> get(glances, later.id())).toList();
        Set<Integer> alike = mostAlike(own, seen);
        more.stream()
                .map(history::revision)
                .filter(later -> !window.contains(later))
                .forEach(window::add);

        Digest digest = get(digests, fix);
        FollowedLines lines = history.follow(digest.files(), own.touched());
        Rivals rivals = new Rivals(shown(start), digest, lines.written(), seen.size());
        Earlier earlier = new Earlier(0, 0, 0, 0, 0);
        for (int i = 0; i < window.size(); i++) {
            Revision later = window.get(i);
            ChangedFiles touched = (i < seen.size() ? seen.get(i) : get(glances, later.id())).touched();
            Set<String> shared =
                    Sets.intersection(touched.files().keySet(), lines.paths()).immutableCopy();
            boolean sameAuthor = touched.author().equals(own.touched().author());
            FollowedLines.Contact contact = FollowedLines.Contact.NONE;
            if (i < NEXT
                    || (!shared.isEmpty() && earlier.sharingAFile() < SHARING_A_FILE)
                    || (sameAuthor && earlier.sameAuthor() < SAME_AUTHOR)
                    || alike.contains(i)
                    || more.contains(later.id())) {
                Digest other = get(digests, later.id());
                contact = lines.through(other.files(), touched);
                rivals.add(
                        new Candidate(this::commit, rivals, shown(later), other, earlier, shared, sameAuthor, contact));
            }
            rivals.countChanges(shared);
            earlier = earlier.after(!shared.isEmpty(), sameAuthor, contact);
        }
        return rivals.candidates();
    }

    private Revision shown(Revision commit) {
        return new Revision(
                commit.id(), commit.parents(), shown.apply(commit.message()), commit.time(), commit.committed());
    }

    /** The descendants that are no merges, in their order. */
    private List<Revision> window(Revision fix) {
        Instant end = history.dateOf(fix).plus(WINDOW);
        List<Revision> window = new ArrayList<>();
        for (Iterator<Revision> descendants = history.descendants(fix);
                descendants.hasNext() && window.size() < MOST_LOOKED_AT; ) {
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

    /** The positions of those whose subjects share most with the fix's, and at least two words. */
    private static Set<Integer> mostAlike(Glance fix, List<Glance> window) {
        Map<Integer, Double> likeness = new LinkedHashMap<>();
        for (int i = 0; i < window.size(); i++) {
            double shared = fix.subject().dot(window.get(i).subject());
            if (shared >= 2) {
                likeness.put(i, shared / Math.sqrt(window.get(i).subject().size()));
            }
        }
        return likeness.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .limit(ALIKE)
                .map(Map.Entry::getKey)
                .collect(toSet());
    }
}
