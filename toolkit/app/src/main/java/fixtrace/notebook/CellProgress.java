package fixtrace.notebook;

import com.google.common.base.Stopwatch;
import fixtrace.io.Text;
import fixtrace.report.Templates;
import fixtrace.work.Progress;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A bar in the running cell for each job that proves long. It is updated in place, and emptied when the job ends.
 *
 * @param display shows a value, and returns the id by which to update it
 */
public record CellProgress(Function<Object, String> display, BiConsumer<String, Object> update) implements Progress {
    private static final int QUIET_MILLIS = 500;
    private static final int EVERY_MILLIS = 250;
    private static final Timer TIMER = new Timer("progress", true);

    @Override
    public Bar start(String job, int steps) {
        class Running extends TimerTask implements Bar {
            private final AtomicInteger done = new AtomicInteger();
            private final Stopwatch watch = Stopwatch.createStarted();
            private @Nullable String id;

            @Override
            public void step() {
                done.incrementAndGet();
            }

            @Override
            public synchronized void run() {
                if (watch.isRunning()) {
                    long seconds = watch.elapsed().toSeconds();
                    String text = Text.format("%s: %,d of %,d, %d s", job, done.get(), steps, seconds);
                    CellOutput bar = new CellOutput(
                            Templates.NOTEBOOK.fill("progress", Map.of("done", done, "steps", steps, "text", text)),
                            text);
                    if (id == null) {
                        id = display.apply(bar);
                    } else {
                        update.accept(id, bar);
                    }
                }
            }

            @Override
            public synchronized void close() {
                cancel();
                watch.stop();
                if (id != null) {
                    update.accept(id, new CellOutput("", ""));
                }
            }
        }

        Running bar = new Running();
        TIMER.schedule(bar, QUIET_MILLIS, EVERY_MILLIS);
        return bar;
    }

    @Override
    public void warn(String warning) {
        System.err.println("Warning: " + warning);
    }
}
