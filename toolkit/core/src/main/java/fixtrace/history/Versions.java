package fixtrace.history;

import com.google.common.collect.Iterables;
import fixtrace.history.Releases.Tag;
import fixtrace.model.Revision;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.jspecify.annotations.Nullable;

/** A history's releases in the order of their version numbers, each series of tags by itself. It finds the versions that advisories name. */
public final class Versions {
    /**
     * A release, with the one before it by number.
     *
     * @param previous of a final release, the final one before it; empty for the first of its series
     * @param exact whether it has the very numbers that were asked for
     */
    public record Step(String tag, Revision commit, Optional<Revision> previous, boolean exact) {}

    /** Each series' positions in {@link Releases#names}. Of two tags with one version, the older counts. */
    private final Map<String, NavigableMap<ComparableVersion, Integer>> bySeries = new TreeMap<>();

    private final Releases releases;

    Versions(Releases releases) {
        this.releases = releases;
        for (int at = 0; at < releases.all.size(); at++) {
            Version version = releases.all.get(at).version();
            bySeries.computeIfAbsent(version.series(), unused -> new TreeMap<>())
                    .putIfAbsent(comparable(version), at);
        }
    }

    private static ComparableVersion comparable(Version version) {
        return new ComparableVersion(version.numbers() + version.suffix());
    }

    /** In each series, the release of a version. If that was never tagged, it is the project's next with the same major number. */
    public List<Step> from(String version) {
        return steps(version, NavigableMap::ceilingEntry);
    }

    /** In each series that has or brackets a version, the next final release above it. */
    public List<Step> after(String version) {
        return steps(version, (series, wanted) -> firstFinal(series.tailMap(wanted, false)));
    }

    private interface Choice {
        Map.@Nullable Entry<ComparableVersion, Integer> in(
                NavigableMap<ComparableVersion, Integer> series, ComparableVersion wanted);
    }

    private List<Step> steps(String written, Choice choice) {
        List<Step> steps = new ArrayList<>();
        Version version = Version.of(written).orElse(null);
        if (version == null) {
            return steps;
        }
        ComparableVersion wanted = comparable(version);
        for (var series : bySeries.values()) {
            var chosen = choice.in(series, wanted);
            if (chosen != null) {
                Tag tag = releases.all.get(chosen.getValue());
                boolean exact = comparable(tag.version().bare()).equals(comparable(version.bare()));
                var below = series.headMap(chosen.getKey(), false).descendingMap();
                var previous = isFinal(chosen.getValue()) ? firstFinal(below) : below.firstEntry();
                boolean isNext = releases.isOfProject(chosen.getValue())
                        && previous != null
                        && tag.version().major().equals(version.major());
                if (exact || isNext || series.containsKey(wanted)) {
                    var before = Optional.ofNullable(previous)
                            .map(it -> releases.all.get(it.getValue()).commit());
                    steps.add(new Step(tag.name(), tag.commit(), before, exact));
                }
            }
        }
        return steps.stream().anyMatch(Step::exact)
                ? steps.stream().filter(Step::exact).toList()
                : steps;
    }

    private Map.@Nullable Entry<ComparableVersion, Integer> firstFinal(Map<ComparableVersion, Integer> some) {
        return Iterables.find(some.entrySet(), it -> isFinal(it.getValue()), null);
    }

    private boolean isFinal(int position) {
        return position < releases.finals.size();
    }

    /**
     * The first fixed release of each line of development: the final releases that have one of a change's copies, while the one
     * before them by number lacks that copy. The oldest comes first.
     *
     * @param copies a commit and its backports
     */
    public List<String> firstOfEachLine(Collection<String> copies) {
        BitSet firsts = new BitSet();
        for (String copy : copies) {
            BitSet own = releases.having(List.of(copy));
            for (var series : bySeries.values()) {
                int previous = -1;
                for (int position : Iterables.filter(series.values(), this::isFinal)) {
                    if (own.get(position) && (previous < 0 || !own.get(previous))) {
                        firsts.set(position);
                    }
                    previous = position;
                }
            }
        }
        return firsts.stream().mapToObj(releases.names()::get).toList();
    }
}
