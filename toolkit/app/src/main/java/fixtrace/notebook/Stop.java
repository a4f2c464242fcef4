package fixtrace.notebook;

import com.google.common.util.concurrent.Uninterruptibles;
import fixtrace.work.Workers;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Jupyter's Stop button. The kernels only interrupt the cell's thread, which a loop of the user's own does not notice. */
public final class Stop {
    private static final Duration GRACE = Duration.ofMillis(300);

    /** Later versions have no way to end a thread. */
    private static final boolean CAN_END_THREADS = Runtime.version().feature() < 20;

    private Stop() {}

    /** Ends the cell's work. {@code endCell} is the kernel's own interrupt, after which nothing can be printed in the cell. */
    public static void pressed(Runnable endCell) {
        if (!CAN_END_THREADS) {
            busy().forEach(Thread::interrupt);
            if (!busyAfterGrace().isEmpty()) {
                System.err.println(
                        "This code is still running, and this Java cannot end it. Restart the kernel to end it.");
                System.err.flush();
            }
        }
        List<Thread> busy = busy();
        endCell.run();
        if (CAN_END_THREADS) {
            busyAfterGrace().stream().filter(busy::contains).forEach(Stop::end);
        }
    }

    private static List<Thread> busyAfterGrace() {
        Uninterruptibles.sleepUninterruptibly(GRACE);
        return busy();
    }

    /** The other threads that are in a cell's code, which JShell puts in the package REPL, or in our workers. */
    private static List<Thread> busy() {
        Predicate<StackTraceElement> works = frame ->
                frame.getClassName().startsWith("REPL.") || frame.getClassName().equals(Workers.class.getName());
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> !thread.getKey().equals(Thread.currentThread())
                        && Arrays.stream(thread.getValue()).anyMatch(works))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** By reflection, since the newest versions of Java lack the method. */
    private static void end(Thread thread) {
        try {
            Thread.class.getMethod("stop").invoke(thread);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
