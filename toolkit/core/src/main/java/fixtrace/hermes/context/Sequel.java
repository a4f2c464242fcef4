package fixtrace.hermes.context;

import fixtrace.hermes.ContextView;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.model.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The view {@code sequel}: what the next commits say, the merge that brought a commit in among them. */
record Sequel(Horizon horizon) implements ContextView {
    private static final int READ = 20;
    private static final int NEAR = 5;

    /** A later message is said to resemble the commit from this likeness on. */
    private static final double ALIKE = 0.4;

    private static final int DAYS_SOON = 30;

    @Override
    public @Nullable Counts around(Revision commit, History history) {
        List<Revision> next = next(commit, history);
        if (next.isEmpty()) {
            return null;
        }
        Alarms alarms = Alarms.of(history);
        long thatDay =
                next.stream().filter(later -> commit.daysUntil(later) < 1).count();
        double soonest = next.stream().mapToDouble(commit::daysUntil).min().orElseThrow();
        return Counts.of("days to the next", 1 + Math.max(0, soonest))
                .add("commits within a day", 1 + (double) thatDay)
                .add("alarms near", 1 + alarms.count(next.subList(0, Math.min(NEAR, next.size())), Alarms.WORDS))
                .add("alarms", 1 + alarms.count(next, Alarms.WORDS))
                .add("like an alarm", 1 + likeAnAlarm(commit, next, alarms));
    }

    @Override
    public Optional<String> says(List<Revision> copies, History history) {
        Revision commit = copies.get(0);
        Alarms alarms = Alarms.of(history);
        List<Revision> soon = next(commit, history).stream()
                .filter(later -> commit.daysUntil(later) <= DAYS_SOON)
                .toList();
        // A message that speaks of security itself is echoed by its own merge.
        boolean echoed = alarms.level(commit) == Alarms.NONE && likeAnAlarm(commit, soon, alarms) >= ALIKE;
        return echoed ? Optional.of("a similar message speaks of security within a month") : Optional.empty();
    }

    private static double likeAnAlarm(Revision commit, List<Revision> next, Alarms alarms) {
        List<Set<String>> alarming = next.stream()
                .filter(later -> alarms.level(later) > Alarms.NONE)
                .map(later -> Alarms.words(later.message()))
                .toList();
        return Alarms.likeness(commit, alarming);
    }

    /** Its children, then theirs, and so on. */
    private List<Revision> next(Revision commit, History history) {
        List<Revision> next = new ArrayList<>();
        for (int i = -1; i < next.size() && next.size() < READ; i++) {
            for (Revision child : history.children(i < 0 ? commit : next.get(i))) {
                if (next.size() < READ && horizon.shows(commit, child) && !(child.isMerge() && next.contains(child))) {
                    next.add(child);
                }
            }
        }
        return next;
    }
}
