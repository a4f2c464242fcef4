package fixtrace.history;

import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.text.Message;
import fixtrace.work.Memo;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds a commit's backports: the same change on other lines of development. Each is compared with the commit itself, so no
 * chain of near matches joins strangers, and no two of them lie on one line.
 */
public final class Backports {
    /** Of the commits with the same subject, and of those with the same files, this many nearest in time are read. */
    private static final int MOST_COMPARED = 60;

    private static final double OVERLAP_UNDER_ONE_SUBJECT = 0.5;
    private static final double OVERLAP_ALONE = 0.8;
    private static final int FEWEST_LINES_ALONE = 5;

    /** Why two commits are the same change, the surest first. */
    private enum Evidence {
        TRAILER,
        SAME_PATCH,
        SAME_SUBJECT_AND_DATE,
        SAME_SUBJECT,
        SAME_LINES
    }

    private record Match(Revision commit, Evidence evidence, double overlap) {}

    private final GitRepository repository;
    private final History history;
    private final MessageIndex trails;
    private final SameFiles sameFiles;
    private final Memo patches = new Memo();

    public Backports(GitRepository repository, History history, MessageIndex trails, SameFiles sameFiles) {
        this.repository = repository;
        this.history = history;
        this.trails = trails;
        this.sameFiles = sameFiles;
    }

    /** Safe to call from several threads. */
    public List<Revision> of(Revision commit) {
        BitSet taken = history.lineThrough(commit);
        Set<Revision> candidates = new LinkedHashSet<>();
        for (Collection<Revision> some : List.of(
                trails.picks(commit),
                trails.siblings(commit),
                trails.sameSubject(commit),
                sameFiles.as(commit, taken))) {
            some.stream()
                    .filter(other -> !other.isMerge() && !taken.get(history.position(other)))
                    .sorted(Comparator.comparing(other ->
                            Duration.between(commit.time(), other.time()).abs()))
                    .limit(MOST_COMPARED)
                    .forEach(candidates::add);
        }
        List<Match> matches = new ArrayList<>();
        for (Revision other : candidates) {
            evidence(commit, other)
                    .ifPresent(evidence ->
                            matches.add(new Match(other, evidence, patch(commit).overlap(patch(other)))));
        }
        matches.sort(Comparator.comparing(Match::evidence).thenComparing(Match::overlap, Comparator.reverseOrder()));

        List<Revision> backports = new ArrayList<>();
        for (Match match : matches) {
            if (!taken.get(history.position(match.commit()))) {
                backports.add(match.commit());
                taken.or(history.lineThrough(match.commit()));
            }
        }
        return backports;
    }

    private Optional<Evidence> evidence(Revision commit, Revision other) {
        Patch ours = patch(commit);
        Patch theirs = patch(other);
        double overlap = ours.overlap(theirs);
        if (trails.picks(commit).contains(other)
                || (trails.siblings(commit).contains(other) && ours.sharesAFileWith(theirs))) {
            return Optional.of(Evidence.TRAILER);
        }
        if (ours.isForOtherAdvisoriesThan(theirs)) {
            return Optional.empty();
        }
        if (ours.id().equals(theirs.id()) && overlap > 0) {
            return Optional.of(Evidence.SAME_PATCH);
        }
        if (Message.of(commit.message())
                .bareSubject()
                .equals(Message.of(other.message()).bareSubject())) {
            boolean telling = Message.of(commit.subject()).gist().isPresent();
            // Cherry-picking keeps the author's date to the second, however much the patch had to be adapted.
            if (commit.time().equals(other.time()) && (overlap > 0 || (telling && ours.sharesAFileWith(theirs)))) {
                return Optional.of(Evidence.SAME_SUBJECT_AND_DATE);
            }
            if (telling
                    && (overlap >= OVERLAP_UNDER_ONE_SUBJECT
                            || (ours.sharesAnAdvisoryWith(theirs) && ours.sharesAFileWith(theirs)))) {
                return Optional.of(Evidence.SAME_SUBJECT);
            }
        }
        return overlap >= OVERLAP_ALONE && ours.sharedLines(theirs) >= FEWEST_LINES_ALONE
                ? Optional.of(Evidence.SAME_LINES)
                : Optional.empty();
    }

    private Patch patch(Revision commit) {
        return patches.get(commit.id(), () -> Patch.of(repository.commitWithId(commit.id())));
    }
}
