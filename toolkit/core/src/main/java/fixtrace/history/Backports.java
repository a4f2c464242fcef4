package fixtrace.history;

import fixtrace.learn.SparseVector;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.text.Message;
import fixtrace.work.Memo;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;

/**
 * Finds a commit's backports: the same change on other lines of development. Each is compared with the commit itself, so no
 * chain of near matches joins strangers, and no two of them lie on one line.
 */
public final class Backports {
    /** Of the commits that each lead gives, such as those with the same subject, this many nearest in time are read. */
    private static final int MOST_COMPARED = 60;

    /** The files of a commit that was not given are compared only if it is this near to one that was. */
    private static final Duration NEAR = Duration.ofDays(365);

    private static final int UNREAD = Integer.MIN_VALUE;

    private static final double OVERLAP_UNDER_ONE_SUBJECT = 0.5;
    private static final double OVERLAP_ALONE = 0.8;
    private static final int FEWEST_LINES_ALONE = 5;

    /** Why two commits are the same change, the surest first. */
    private enum Evidence {
        TRAILER,
        SAME_PATCH,
        SAME_SUBJECT_AND_DATE,
        SAME_SUBJECT,
        SAME_LINES,
        SAME_AUTHOR_AND_DATE,
        SAME_ADVISORY;

        /** The commits of a series can have one date, and a fix and its follow-up name one advisory. */
        boolean fitsNeighboursToo() {
            return this == SAME_AUTHOR_AND_DATE || this == SAME_ADVISORY;
        }
    }

    private record Match(Revision commit, Evidence evidence, double overlap) {}

    private final History history;
    private final MessageIndex messages;
    private final AtomicReferenceArray<List<String>> advisories;
    private final Memo patches = new Memo();

    /** Each commit's {@link #fileNames} by position, read when first needed. */
    private final int[] fileNames;

    /** The commits whose files are compared: those that were given, and the others near them. */
    private final BitSet compared = new BitSet();

    /** The files of all commits are compared. */
    Backports(History history, int[] fileNames) {
        this.history = history;
        this.messages = history.messages();
        this.fileNames = fileNames;
        this.advisories = new AtomicReferenceArray<>(fileNames.length);
        for (int at = 0; at < fileNames.length; at++) {
            compared.set(at, !history.revisions().get(at).isMerge());
        }
    }

    /** If no commits are given, the files of all are compared. */
    Backports(History history, Map<String, Integer> givenNames) {
        this(history, new int[history.revisions().size()]);
        Arrays.fill(fileNames, UNREAD);
        compared.clear();
        TreeSet<Instant> times = new TreeSet<>();
        givenNames.forEach((id, names) -> {
            Revision commit = history.revision(id);
            compared.set(history.position(commit));
            fileNames[history.position(commit)] = names;
            times.add(commit.time());
        });
        for (int at = compared.nextClearBit(0); at < fileNames.length; at = compared.nextClearBit(at + 1)) {
            Revision commit = history.revisions().get(at);
            Instant next = times.ceiling(commit.time().minus(NEAR));
            boolean isNear = next != null && !next.isAfter(commit.time().plus(NEAR));
            compared.set(at, !commit.isMerge() && (isNear || times.isEmpty()));
        }
    }

    /** A hash of the names of the files that a commit changes. Branches move files, so their folders are left out. */
    public static int fileNames(Commit commit) {
        return fileNames(commit.files().stream().flatMap(file -> Stream.of(file.path(), file.oldPath())));
    }

    /** The same, given the paths. */
    public static int fileNames(Stream<String> paths) {
        return paths.map(path -> path.substring(path.lastIndexOf('/') + 1))
                .distinct()
                .mapToInt(SparseVector::hash)
                .sum();
    }

    private int fileNamesAt(int position) {
        if (fileNames[position] == UNREAD) {
            String id = history.revisions().get(position).id();
            fileNames[position] = fileNames(history.changedFiles(id).files().keySet().stream());
        }
        return fileNames[position];
    }

    /** A commit's backports, the surest first. It is safe to call from several threads. */
    public List<Revision> of(Revision commit) {
        BitSet ownLine = history.lineThrough(commit);
        BitSet taken = new BitSet();
        List<Revision> backports = new ArrayList<>();
        for (Match match : matches(commit, ownLine)) {
            if (!taken.get(history.position(match.commit()))) {
                BitSet otherLine = history.lineThrough(match.commit());
                if (!match.evidence().fitsNeighboursToo()
                        || isBestOnItsLine(commit, ownLine, matches(match.commit(), otherLine))) {
                    backports.add(match.commit());
                    taken.or(otherLine);
                }
            }
        }
        return backports;
    }

    /** A commit's id, and then those of its backports. */
    public List<String> copies(String id) {
        return Stream.concat(Stream.of(id), of(history.revision(id)).stream().map(Revision::id))
                .toList();
    }

    private boolean isBestOnItsLine(Revision commit, BitSet line, List<Match> matches) {
        return matches.stream()
                .map(Match::commit)
                .filter(rival -> line.get(history.position(rival)))
                .findFirst()
                .equals(Optional.of(commit));
    }

    /** The commits off a commit's line that there is evidence for, the surest first. */
    private List<Match> matches(Revision commit, BitSet line) {
        List<Match> matches = new ArrayList<>();
        for (Revision other : candidates(commit, line)) {
            double overlap = patch(commit).overlap(patch(other));
            evidence(commit, other, overlap).ifPresent(evidence -> matches.add(new Match(other, evidence, overlap)));
        }
        matches.sort(Comparator.comparing(Match::evidence).thenComparing(Match::overlap, Comparator.reverseOrder()));
        return matches;
    }

    private Set<Revision> candidates(Revision commit, BitSet line) {
        List<Revision> sameDate = new ArrayList<>();
        List<Revision> sameFiles = new ArrayList<>();
        List<Revision> sameAdvisory = new ArrayList<>();
        List<String> named = advisoriesAt(history.position(commit));
        for (int at = line.nextClearBit(0); at < fileNames.length; at = line.nextClearBit(at + 1)) {
            Revision other = history.revisions().get(at);
            if (other.time().equals(commit.time())) {
                sameDate.add(other);
            }
            if (compared.get(at) && fileNamesAt(at) == fileNamesAt(history.position(commit))) {
                sameFiles.add(other);
            }
            if (!named.isEmpty() && !Collections.disjoint(named, advisoriesAt(at))) {
                sameAdvisory.add(other);
            }
        }

        Set<Revision> candidates = new LinkedHashSet<>();
        for (Collection<Revision> lead : List.of(
                messages.picks(commit),
                messages.siblings(commit),
                messages.sameSubject(commit),
                sameFiles,
                sameDate,
                sameAdvisory)) {
            lead.stream()
                    .filter(other -> !other.isMerge() && !line.get(history.position(other)))
                    .sorted(Comparator.comparingLong(other -> secondsBetween(commit, other)))
                    .limit(MOST_COMPARED)
                    .forEach(candidates::add);
        }
        return candidates;
    }

    /** Those that the message at a position names. */
    List<String> advisoriesAt(int position) {
        List<String> named = advisories.get(position);
        if (named == null) {
            named = Message.of(history.revisions().get(position).message()).advisories();
            advisories.set(position, named.isEmpty() ? List.of() : named);
        }
        return named;
    }

    private static long secondsBetween(Revision one, Revision other) {
        return Math.abs(one.time().getEpochSecond() - other.time().getEpochSecond());
    }

    private Optional<Evidence> evidence(Revision commit, Revision other, double overlap) {
        Patch ours = patch(commit);
        Patch theirs = patch(other);
        if (messages.picks(commit).contains(other)
                || (messages.siblings(commit).contains(other) && ours.sharesAFileWith(theirs))) {
            return Optional.of(Evidence.TRAILER);
        }
        if (ours.isForOtherAdvisoriesThan(theirs)) {
            return Optional.empty();
        }
        String subject = Message.of(commit.message()).bareSubject();
        boolean sameSubject = subject.equals(Message.of(other.message()).bareSubject());
        // Two releases can raise the same digit, or check in nearly the same build.
        if (ours.isRelease() && theirs.isRelease() && !sameSubject) {
            return Optional.empty();
        }
        if (ours.id().equals(theirs.id()) && overlap > 0) {
            return Optional.of(Evidence.SAME_PATCH);
        }
        if (sameSubject) {
            boolean telling = Message.of(commit.subject()).gist().isPresent();
            // Cherry-picking keeps the author's date to the second, however much the patch had to be adapted.
            boolean akin = ours.sharesAFileWith(theirs)
                    || (ours.author().equals(theirs.author()) && ours.isAboutAsLargeAs(theirs));
            if (commit.time().equals(other.time()) && (overlap > 0 || (telling && akin))) {
                return Optional.of(Evidence.SAME_SUBJECT_AND_DATE);
            }
            if (telling
                    && (overlap >= OVERLAP_UNDER_ONE_SUBJECT
                            || (ours.sharesAnAdvisoryWith(theirs) && ours.sharesAFileWith(theirs)))) {
                return Optional.of(Evidence.SAME_SUBJECT);
            }
        }
        if (overlap >= OVERLAP_ALONE && ours.sharedLines(theirs) >= FEWEST_LINES_ALONE) {
            return Optional.of(Evidence.SAME_LINES);
        }
        if (!ours.sharesASourceFileWith(theirs) || !ours.isAboutAsLargeAs(theirs)) {
            return Optional.empty();
        }
        if (commit.time().equals(other.time()) && ours.author().equals(theirs.author())) {
            return Optional.of(Evidence.SAME_AUTHOR_AND_DATE);
        }
        return ours.sharesAnAdvisoryWith(theirs) ? Optional.of(Evidence.SAME_ADVISORY) : Optional.empty();
    }

    /** Whether two commits on different lines are the same change. Unless the evidence is weak, it reads only these two. */
    boolean areCopies(Revision commit, Revision other) {
        return evidence(commit, other, patch(commit).overlap(patch(other)))
                .filter(evidence -> evidence.compareTo(Evidence.SAME_LINES) <= 0
                        || of(commit).contains(other))
                .isPresent();
    }

    private Patch patch(Revision commit) {
        return patches.get(commit.id(), () -> Patch.of(history.commit(commit.id())));
    }
}
