package fixtrace.history;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.Revision;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the backports that a commit's first release, reverts and disclosure depend on, quickly enough to ask of every commit. Unlike
 * {@link Backports}, it does not find an adapted copy that has another subject, another date, and no trailer or advisory.
 */
public final class QuickBackports {
    /** A subject, date or patch that more commits share leads nowhere. */
    private static final int MOST_ALIKE = 30;

    private static final long NO_LINES = 0;

    private final History history;
    private final Backports backports;
    private final Map<String, Long> fingerprints;
    private final ListMultimap<Long, String> byFingerprint;
    private final ListMultimap<Instant, Revision> byDate;
    private final ListMultimap<String, Revision> byAdvisory = ArrayListMultimap.create();

    /** @param fingerprints the {@link #fingerprint} of each commit that the caller has read */
    public QuickBackports(History history, Backports backports, Map<String, Long> fingerprints) {
        this.history = history;
        this.backports = backports;
        this.fingerprints = fingerprints;
        this.byFingerprint = Multimaps.index(fingerprints.keySet(), id -> fingerprints.getOrDefault(id, NO_LINES));
        this.byDate = Multimaps.index(history.revisions(), Revision::time);
        for (Revision commit : history.revisions()) {
            backports.advisoriesAt(history.position(commit)).forEach(advisory -> byAdvisory.put(advisory, commit));
        }
    }

    /** A hash of a commit's paths and changed lines, without white space. */
    public static long fingerprint(Commit commit) {
        long hash = 1;
        boolean hasLines = false;
        for (FileChange file : commit.files()) {
            hash = add(hash, '/', file.path());
            for (Hunk hunk : file.hunks()) {
                hasLines = true;
                for (String line : hunk.removed()) {
                    hash = add(hash, '-', line);
                }
                for (String line : hunk.added()) {
                    hash = add(hash, '+', line);
                }
            }
        }
        return hasLines ? hash : NO_LINES;
    }

    private static long add(long before, char sign, String text) {
        long hash = 1_000_003 * before + sign;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > ' ') {
                hash = 1_000_003 * hash + text.charAt(i);
            }
        }
        return hash;
    }

    /**
     * A commit's id, and then those of its backports. It is safe to call from several threads.
     *
     * @param disclosed whether a commit's message tells of a vulnerability
     */
    public List<String> copies(String id, Predicate<String> disclosed) {
        Revision commit = history.revision(id);
        Set<Revision> sure = new LinkedHashSet<>(history.messages().picks(commit));
        Set<Revision> likely = new LinkedHashSet<>(history.messages().siblings(commit));
        long fingerprint = fingerprints.getOrDefault(id, NO_LINES);
        if (fingerprint != NO_LINES) {
            // Under another subject, the same patch may be another release, or be for another advisory.
            for (Revision other : ifFew(Lists.transform(byFingerprint.get(fingerprint), history::revision))) {
                (other.subject().equals(commit.subject()) ? sure : likely).add(other);
            }
        }
        List<String> copies = Lists.newArrayList(id);
        sure.stream().filter(other -> history.areApart(commit, other)).forEach(other -> copies.add(other.id()));

        // These have to be read, so only those are that would change an answer.
        likely.addAll(ifFew(history.messages().sameSubject(commit)));
        List<Revision> sameAdvisory = new ArrayList<>();
        backports
                .advisoriesAt(history.position(commit))
                .forEach(advisory -> sameAdvisory.addAll(byAdvisory.get(advisory)));
        likely.addAll(ifFew(sameAdvisory));
        likely.addAll(ifFew(byDate.get(commit.time())));
        for (Revision other : likely) {
            if (!sure.contains(other)
                    && history.areApart(commit, other)
                    && (firstRelease(List.of(other.id())) < firstRelease(copies)
                            || !history.undoneBy(other.id()).isEmpty()
                            || (disclosed.test(other.id()) && copies.stream().noneMatch(disclosed)))
                    && backports.areCopies(commit, other)) {
                copies.add(other.id());
            }
        }
        return copies;
    }

    private static List<Revision> ifFew(List<Revision> alike) {
        return alike.size() <= MOST_ALIKE ? alike : List.of();
    }

    private int firstRelease(List<String> copies) {
        BitSet having = history.releases().having(copies);
        return having.isEmpty() ? Integer.MAX_VALUE : having.nextSetBit(0);
    }
}
