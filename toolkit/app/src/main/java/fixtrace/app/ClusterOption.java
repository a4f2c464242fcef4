package fixtrace.app;

import fixtrace.model.InputException;
import fixtrace.store.CacheFolder;
import fixtrace.work.Shard;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** Shares a command's work among processes that have one cache. */
final class ClusterOption {
    @Option(
            names = "--slurm",
            paramLabel = "N",
            preprocessor = LeaveToSbatch.class,
            description = "Share the work among N Slurm tasks, and wait. Arguments after -- go to sbatch.")
    private @Nullable Integer tasks;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Do only this part of the work, into the cache. A run without it then writes the output.")
    private @Nullable String shard;

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandSpec spec;

    /** Takes {@code --} and all after it off the arguments that are still to be parsed, of which the last is lowest. */
    static final class LeaveToSbatch implements CommandLine.IParameterPreprocessor {
        @Override
        public boolean preprocess(Stack<String> rest, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            rest.subList(0, rest.lastIndexOf("--") + 1).clear();
            return false;
        }
    }

    Optional<Shard> shard() {
        return Optional.ofNullable(shard).map(Shard::parse);
    }

    boolean usesSlurm() {
        return tasks != null;
    }

    /** Refuses to share work that other processes would not find. */
    void requireShared(boolean isCached) {
        if (!isCached && (tasks != null || shard != null)) {
            throw new InputException(
                    "Tasks share their work through the cache, but a plug-in's view or linker may not be cached. Let its provider's isCacheable() return true.");
        }
    }

    /** With {@code --slurm}, lets the cluster do the work first. */
    void submit(PrintWriter log) {
        if (tasks != null) {
            if (tasks < 1 || shard != null) {
                throw new InputException(
                        "--slurm takes a number of tasks from 1 on, and makes the shards itself. Leave --shard out.");
            }
            Path folder = CacheFolder.fromEnvironment().resolve("slurm/" + UUID.randomUUID());
            new Slurm(spec.root().commandLine().getParseResult().originalArgs(), tasks, folder, log).run();
        }
    }
}
