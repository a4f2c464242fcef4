package fixtrace.experiment.data;

import com.google.common.collect.Lists;
import fixtrace.learn.Example;
import fixtrace.plugin.Value;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.Locations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A user's CSV file with a row for each commit, looked up by a dataset's rows. A commit is found by its id, whatever the file calls
 * its repository. The name counts only where several rows fit, or where an id is cut too short to stand alone.
 */
public final class CommitTable<V> {
    private static final int SHORTEST_ID = 4;
    private static final int STANDS_ALONE = 7;

    private record Entry<V>(String repo, String id, V value, Value place) {}

    private final NavigableMap<String, List<Entry<V>>> byId = new TreeMap<>();

    /** Reads the columns {@code repo}, {@code commit} and the {@code others} that {@code value} needs. */
    public CommitTable(Path file, Function<CsvFile.Line, V> value, String... others) {
        String[] columns = Lists.asList("repo|repository", "commit", others).toArray(String[]::new);
        for (CsvFile.Line line : CsvFile.read(file, columns)) {
            String id = line.get("commit").toLowerCase(Locale.ROOT);
            Entry<V> entry = new Entry<>(Locations.shown(line.get("repo")), id, value.apply(line), line.place());
            List<Entry<V>> same = byId.computeIfAbsent(id, unused -> new ArrayList<>(1));
            same.add(entry);
            agreed(same, other -> other.repo.equalsIgnoreCase(entry.repo));
        }
    }

    public Optional<V> of(Example row) {
        String id = row.ids().get(0).toLowerCase(Locale.ROOT);
        List<Entry<V>> fitting = new ArrayList<>();
        byId.subMap(id, id + Character.MAX_VALUE).values().forEach(fitting::addAll);
        for (int end = SHORTEST_ID; end < id.length(); end++) {
            fitting.addAll(byId.getOrDefault(id.substring(0, end), List.of()));
        }
        List<Predicate<Entry<V>>> surestFirst = List.of(
                entry -> entry.repo().equalsIgnoreCase(row.repo()) && entry.id().equals(id),
                entry -> entry.repo().equalsIgnoreCase(row.repo()),
                entry -> isNamesake(entry, row) && entry.id().equals(id),
                entry -> isNamesake(entry, row),
                entry -> Math.min(entry.id().length(), id.length()) >= STANDS_ALONE);
        for (Predicate<Entry<V>> fits : surestFirst) {
            if (fitting.stream().anyMatch(fits)) {
                return Optional.of(agreed(fitting, fits));
            }
        }
        return Optional.empty();
    }

    private boolean isNamesake(Entry<V> entry, Example row) {
        return DataFiles.lastPart(entry.repo()).equalsIgnoreCase(DataFiles.lastPart(row.repo()));
    }

    /** The value of the entries that fit, which must all have the same. */
    private V agreed(List<Entry<V>> entries, Predicate<Entry<V>> fits) {
        Entry<V> first = entries.stream().filter(fits).findFirst().orElseThrow();
        for (Entry<V> entry : entries) {
            if (fits.test(entry) && !entry.value.equals(first.value)) {
                throw entry.place.error("line " + first.place.line() + " gives this commit other values."
                        + " Keep one row for each commit, with its whole id, from one system, split and seed.");
            }
        }
        return first.value();
    }
}
