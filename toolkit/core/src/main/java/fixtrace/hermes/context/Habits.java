package fixtrace.hermes.context;

import static fixtrace.hermes.context.Alarms.FROZEN;

import com.google.common.math.Quantiles;
import fixtrace.hermes.ContextView;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.model.Revision;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The view {@code habits}: how a commit differs from those before it. A fix that was prepared in private lacks the number of a
 * request, and was often written long before it was committed. It reads only the commit's first parents, and no tag or branch.
 */
final class Habits implements ContextView {
    private static final int COMPARED = 20;
    private static final int JUST_BEFORE = 3;

    @Override
    public boolean looksAhead() {
        return false;
    }

    @Override
    public @Nullable Counts around(Revision commit, History history) {
        List<Revision> before = new ArrayList<>();
        for (List<Revision> parents = history.parents(commit);
                !parents.isEmpty() && before.size() < COMPARED;
                parents = history.parents(parents.get(0))) {
            before.add(parents.get(0));
        }
        if (before.isEmpty()) {
            return null;
        }
        Alarms alarms = Alarms.of(history);
        List<Revision> justBefore = before.subList(0, Math.min(JUST_BEFORE, before.size()));
        List<Revision> plain = before.stream().filter(other -> !other.isMerge()).toList();
        List<Revision> usual = plain.isEmpty() ? List.of(commit) : plain;
        double usualLength = Quantiles.median()
                .compute(usual.stream().map(other -> other.message().length()).toList());
        double hoursHeld = Duration.between(commit.time(), commit.committed()).toMinutes() / 60.0;
        return Counts.of("alarm", alarms.level(commit))
                .add("alarms just before", 1 + alarms.count(justBefore, Alarms.WORDS))
                .add("share of alarms", 1 + (double) alarms.count(before, Alarms.WORDS) / before.size())
                .add("names a request", lead(commit, usual, it -> FROZEN.finds("request", it.subject())))
                .add("names an issue", lead(commit, usual, it -> FROZEN.finds("issue", it.subject())))
                .add("length", (1 + commit.message().length()) / (1 + usualLength))
                .add("hours held", 1 + Math.max(0, hoursHeld))
                .add("days since its parent", 1 + Math.max(0, before.get(0).daysUntil(commit)));
    }

    /** 2 if it is as the others are; up to 3 if it passes a test that they fail, and down to 1 for the reverse. */
    private static double lead(Revision commit, List<Revision> others, Predicate<Revision> test) {
        return 2
                + (test.test(commit) ? 1 : 0)
                - (double) others.stream().filter(test).count() / others.size();
    }
}
