package fixtrace.hermes.context;

import fixtrace.history.History;
import fixtrace.history.Shipments.Shipment;
import fixtrace.model.Revision;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How long after a commit its history is known. An experiment can so see each commit as it was after a week. */
record Horizon(double days) {
    /** A namesake that is further off is mostly another change. */
    private static final int FURTHEST_COPY = 200;

    boolean shows(Revision commit, Revision later) {
        return commit.daysUntil(later) <= days;
    }

    /** The commit, and then its backports. */
    List<Revision> copies(Revision commit, History history) {
        Stream<Revision> backports = history.backportsByMessage(commit.id()).stream()
                .filter(copy -> Math.abs(commit.daysUntil(copy)) < FURTHEST_COPY && shows(commit, copy));
        return Stream.concat(Stream.of(commit), backports).toList();
    }

    /** The first release of each of a commit's copies, the oldest first. */
    List<Shipment> releases(List<Revision> copies, History history) {
        return copies.stream()
                .flatMap(copy -> history.shipments().of(copy).stream())
                .filter(release -> shows(copies.get(0), release.tagged()))
                .sorted(Comparator.comparingInt(Shipment::number))
                .toList();
    }
}
