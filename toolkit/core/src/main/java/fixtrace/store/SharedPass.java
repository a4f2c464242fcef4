package fixtrace.store;

import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Fills several stages at once, so that each input, such as a commit, is read once and then let go. */
public final class SharedPass<T> {
    private final List<String> ids;
    private final List<Filling<T, ?>> fillings = new ArrayList<>();
    private final Set<String> missing = new LinkedHashSet<>();

    private record Filling<T, V>(StageRows<V> rows, Function<T, V> compute, Map<String, V> computed) {
        void add(String id, T input) {
            computed.put(id, compute.apply(input));
        }

        void keep(List<String> ids, Predicate<String> lasting) {
            rows.add(ids, ids.stream().map(computed::get).toList(), lasting);
        }
    }

    public SharedPass(List<String> ids) {
        this.ids = ids;
    }

    /** Takes a stage on, if it lacks any of the ids. */
    public <V> void fill(StageRows<V> rows, Function<T, V> compute) {
        List<String> lacking = rows.missing(ids);
        if (!lacking.isEmpty() && fillings.stream().noneMatch(filling -> filling.rows.equals(rows))) {
            missing.addAll(lacking);
            fillings.add(new Filling<>(rows, compute, new ConcurrentHashMap<>()));
        }
    }

    /** Reads what is missing. Afterwards, {@code lasting} is asked which results may outlive the run. */
    public void run(String job, Workers workers, Function<String, T> read, Predicate<String> lasting) {
        List<String> wanted = List.copyOf(missing);
        if (!wanted.isEmpty()) {
            workers.map(job, wanted, id -> {
                T input = read.apply(id);
                fillings.forEach(filling -> filling.add(id, input));
                return id;
            });
            fillings.forEach(filling -> filling.keep(wanted, lasting));
        }
    }
}
