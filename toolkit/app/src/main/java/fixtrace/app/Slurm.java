package fixtrace.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import fixtrace.io.AtomicFile;
import fixtrace.model.InputException;
import fixtrace.store.CacheFolder;
import fixtrace.store.Code;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Runs the shards of a command as a Slurm array, and waits for them. They hand their work over through the cache. */
record Slurm(List<String> arguments, int tasks, Path folder, PrintWriter log) {
    /** Slurm itself starts a task again whose node fails. One that was killed is submitted once more. */
    private static final int SUBMISSIONS = 2;

    void run() {
        AtomicFile.write(folder.resolve("task.sh"), script());
        for (int submitted = 0; !unfinished().isEmpty(); submitted++) {
            if (submitted == SUBMISSIONS) {
                throw new UncheckedIOException(
                        "The Slurm tasks " + unfinished() + " did not finish. Their logs are in " + folder
                                + ". Mend the cause, such as by '-- --mem=4G --time=8:00:00', and run this again: what is done is kept.",
                        new IOException());
            }
            log.println("Submitting " + unfinished().size() + " tasks to Slurm. Their logs go to " + folder);
            submit(unfinished());
        }
    }

    private List<Integer> unfinished() {
        return IntStream.rangeClosed(1, tasks)
                .filter(task -> !Files.exists(folder.resolve(task + ".done")))
                .boxed()
                .toList();
    }

    /** The same Java, options and folder as this process has. */
    private String script() {
        List<String> command = Lists.newArrayList(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        Collections.addAll(command, "-Dfixtrace.terminal=false", "-cp", Code.classPath(), "fixtrace.app.Main");
        command.addAll(forTask());
        String here = quoted(Path.of("").toAbsolutePath());
        String commandLine = command.stream().map(Slurm::quoted).collect(joining(" "));
        return """
                #!/bin/sh
                set -e
                cd %s
                export FIXTRACE_CACHE=%s
                %s --shard "$SLURM_ARRAY_TASK_ID/%d"
                touch %s/"$SLURM_ARRAY_TASK_ID.done"
                """.formatted(here, quoted(CacheFolder.fromEnvironment()), commandLine, tasks, quoted(folder));
    }

    /** The arguments before {@code --}, without {@code --slurm N}. */
    private List<String> forTask() {
        List<String> kept = new ArrayList<>(
                arguments.stream().takeWhile(it -> !it.equals("--")).toList());
        int at = kept.indexOf("--slurm");
        if (at >= 0) {
            kept.subList(at, at + 2).clear();
        }
        kept.removeIf(argument -> argument.startsWith("--slurm="));
        return kept;
    }

    private static String quoted(Object word) {
        return "'" + word.toString().replace("'", "'\\''") + "'";
    }

    private void submit(List<Integer> numbers) {
        String array = numbers.size() == tasks ? "1-" + tasks : Joiner.on(',').join(numbers);
        List<String> command = Lists.newArrayList("sbatch", "--wait", "--requeue", "--job-name=fixtrace");
        Collections.addAll(command, "--array=" + array, "--chdir=" + folder, "--output=%A-%a.log");
        arguments.stream().dropWhile(it -> !it.equals("--")).skip(1).forEach(command::add);
        command.add(folder.resolve("task.sh").toString());
        try {
            Process sbatch =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            List<String> said =
                    sbatch.inputReader(UTF_8).lines().peek(log::println).toList();
            if (sbatch.onExit().join().exitValue() != 0
                    && said.stream().noneMatch(line -> line.startsWith("Submitted batch job"))) {
                throw new InputException(
                        "sbatch refused the job. Check the arguments after --, and that N is within the cluster's MaxArraySize.");
            }
        } catch (IOException e) {
            throw new InputException(
                    "Cannot start sbatch",
                    e,
                    "Run this on a Slurm cluster, or use --shard I/N with another batch system.");
        }
    }
}
