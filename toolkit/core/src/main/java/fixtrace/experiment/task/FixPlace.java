package fixtrace.experiment.task;

import fixtrace.eval.Outcome;
import fixtrace.eval.Outcomes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * Where a fix stands among the commits of its repository that one model scored.
 *
 * @param commits all of those, this fix and the other known ones too
 */
record FixPlace(Outcome fix, List<Outcome> commits) {
    /** What it takes to read a commit, where each counts the same. */
    static final ToIntFunction<Outcome> COMMITS = commit -> 1;

    static final ToIntFunction<Outcome> LINES = Outcome::size;

    /** Empty unless the commit is a fix and some other is not. */
    static Optional<FixPlace> of(Outcome commit, List<Outcome> commits) {
        boolean hasAPlace = commit.label() && !commits.stream().allMatch(Outcome::label);
        return hasAPlace ? Optional.of(new FixPlace(commit, commits)) : Optional.empty();
    }

    /** The share of the commits that are no fixes which score higher. Ties count half. */
    double shareAhead(ToIntFunction<Outcome> effort) {
        double ahead = 0;
        double all = 0;
        for (Outcome other : commits) {
            if (!other.label()) {
                ahead += effort.applyAsInt(other) * (1 + Math.signum(other.score() - fix.score())) / 2;
                all += effort.applyAsInt(other);
            }
        }
        return all == 0 ? 0 : ahead / all;
    }

    double auc() {
        return 1 - shareAhead(COMMITS);
    }

    /** The chance that it is reached by reading a share of all commits, best first. Other fixes take effort too. */
    double foundWithin(double share, ToIntFunction<Outcome> effort) {
        int position = commits.indexOf(fix);
        List<Outcome> withThisFixAlone = new ArrayList<>();
        for (Outcome commit : commits) {
            boolean isIt = withThisFixAlone.size() == position;
            withThisFixAlone.add(new Outcome(isIt, false, commit.score(), effort.applyAsInt(commit), 0));
        }
        Outcomes outcomes = new Outcomes(withThisFixAlone);
        return outcomes.foundWithin(share, outcomes.unweighted());
    }
}
