package fixtrace.app.option;

import java.util.ArrayList;
import java.util.List;

/**
 * The command line, kept so that the tasks of a cluster can repeat it.
 *
 * @param forSbatch with {@code --slurm}, what follows {@code --}
 */
public record Invocation(List<String> arguments, List<String> forSbatch) {
    private static final String SLURM = "--slurm";

    public static Invocation of(List<String> all) {
        int end = all.indexOf("--");
        boolean slurm = end >= 0
                && all.subList(0, end).stream()
                        .anyMatch(argument -> argument.equals(SLURM) || argument.startsWith(SLURM + "="));
        return slurm
                ? new Invocation(all.subList(0, end), all.subList(end + 1, all.size()))
                : new Invocation(all, List.of());
    }

    /** The arguments without {@code --slurm N}. */
    List<String> forTask() {
        List<String> kept = new ArrayList<>(arguments);
        int at = kept.indexOf(SLURM);
        if (at >= 0) {
            kept.subList(at, at + 2).clear();
        }
        kept.removeIf(argument -> argument.startsWith(SLURM + "="));
        return kept;
    }
}
