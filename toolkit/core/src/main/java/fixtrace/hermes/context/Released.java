package fixtrace.hermes.context;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import fixtrace.hermes.ContextView;
import fixtrace.history.History;
import fixtrace.history.Shipments.Shipment;
import fixtrace.io.Text;
import fixtrace.learn.Counts;
import fixtrace.model.Revision;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The view {@code released}: a fix tends to come last in a small patch release, which follows at once. A release's date is that of its tagged commit. */
record Released(Horizon horizon) implements ContextView {
    /** Of a larger release, only the newest commits are read, so that the work for a commit is bounded. */
    private static final int MOST_READ = 200;

    @Override
    public @Nullable Counts around(Revision commit, History history) {
        List<Shipment> releases = horizon.releases(horizon.copies(commit, history), history);
        if (releases.isEmpty()) {
            return null;
        }
        Shipment first = releases.get(0);
        int smallest = releases.stream().mapToInt(Released::size).min().orElseThrow();
        List<Revision> others = first.commits().stream()
                .limit(MOST_READ)
                .filter(other -> !other.id().equals(commit.id()))
                .toList();
        long after =
                others.stream().filter(other -> commit.daysUntil(other) > 0).count();
        Alarms alarms = Alarms.of(history);
        Counts counts = Counts.of("days", 1 + Math.max(0, commit.daysUntil(first.tagged())))
                .add("commits", 1 + smallest)
                .add("commits after it", 1 + (double) after)
                .add("is a patch", first.isPatch() ? 2 : 1)
                .add("lines of development", releases.size())
                .add("share of alarms", 1 + alarms.count(others, Alarms.WORDS) / (others.size() + 2.0))
                .add("advisories", 1 + alarms.count(others, Alarms.ADVISORY));
        addAgainstEarlier(first, history.shipments().before(first), counts);
        return counts;
    }

    private static void addAgainstEarlier(Shipment release, List<Shipment> earlier, Counts counts) {
        if (!earlier.isEmpty()) {
            Revision last = earlier.get(earlier.size() - 1).tagged();
            double usualSize = Quantiles.median().compute(Lists.transform(earlier, Released::size));
            double usualGap = earlier.get(0).tagged().daysUntil(last) / earlier.size();
            double gap = last.daysUntil(release.tagged());
            counts.add("size against the usual", (1 + size(release)) / (1 + usualSize))
                    .add("days since the last", 1 + gap)
                    .add("those against the usual", (1 + gap) / (1 + usualGap));
        }
    }

    private static int size(Shipment release) {
        return release.commits().size();
    }

    @Override
    public Optional<String> says(List<Revision> copies, History history) {
        return horizon.releases(copies, history).stream().findFirst().map(release -> {
            String commits = size(release) == 1 ? "1 commit" : Text.format("%,d commits", size(release));
            return "released " + when(copies, release) + "in " + release.tag() + ", with " + commits;
        });
    }

    /** Nothing if the tag is on the change itself, since it may have been set at any time. */
    private static String when(List<Revision> copies, Shipment release) {
        double days = copies.get(0).daysUntil(release.tagged());
        if (days < 0 || copies.contains(release.tagged())) {
            return "";
        }
        long whole = (long) days;
        return whole == 0 ? "within a day " : whole == 1 ? "next day " : Text.format("%,d days later ", whole);
    }
}
