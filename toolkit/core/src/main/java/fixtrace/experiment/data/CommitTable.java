package fixtrace.experiment.data;

import com.google.common.collect.Lists;
import fixtrace.learn.Example;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.DataFiles;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A user's CSV file with a row for each commit, looked up by a dataset's rows. Ids may be cut short, and a repository may lack its owner. */
public final class CommitTable<V> {
    private static final int SHORTEST_ID = 4;

    private final NavigableMap<String, V> rows = new TreeMap<>();

    /** Reads the columns {@code repo}, {@code commit} and the {@code others} that {@code value} needs. */
    public CommitTable(Path file, Function<CsvFile.Line, V> value, String... others) {
        String[] columns = Lists.asList("repo|repository", "commit", others).toArray(String[]::new);
        for (CsvFile.Line line : CsvFile.read(file, columns)) {
            V own = value.apply(line);
            V earlier = rows.put(key(line.get("repo"), line.get("commit")), own);
            if (earlier != null && !earlier.equals(own)) {
                throw line.place()
                        .error(
                                "an earlier row gives this commit other values. Keep one row for each commit, from one system, split and seed.");
            }
        }
    }

    public Optional<V> of(Example row) {
        String key = key(row.repo(), row.ids().get(0));
        Map.Entry<String, V> longer = rows.ceilingEntry(key);
        if (longer != null && longer.getKey().startsWith(key)) {
            return Optional.of(longer.getValue());
        }
        return IntStream.iterate(key.length() - 1, end -> end > key.indexOf('@') + SHORTEST_ID, end -> end - 1)
                .mapToObj(end -> rows.get(key.substring(0, end)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static String key(String repo, String id) {
        return LabelledCommit.key(DataFiles.lastPart(repo), id).toLowerCase(Locale.ROOT);
    }
}
