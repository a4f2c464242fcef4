package fixtrace.hermes.context;

import fixtrace.hermes.ContextView;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.model.Revision;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The view {@code backported}. A commit without backports looks like one whose backports are yet to come. */
record Backported(Horizon horizon) implements ContextView {
    @Override
    public @Nullable Counts around(Revision commit, History history) {
        List<Revision> copies = horizon.copies(commit, history);
        if (copies.size() == 1) {
            return null;
        }
        double soonest = Double.POSITIVE_INFINITY;
        for (Revision backport : copies.subList(1, copies.size())) {
            soonest = Math.min(soonest, Math.abs(commit.daysUntil(backport)));
        }
        return Counts.of("backports", copies.size() - 1).add("days to the first", 1 + soonest);
    }

    @Override
    public Optional<String> says(List<Revision> copies, History history) {
        int backports = copies.size() - 1;
        String times = backports == 1 ? "once" : backports == 2 ? "twice" : backports + " times";
        return backports == 0 ? Optional.empty() : Optional.of("backported " + times);
    }
}
