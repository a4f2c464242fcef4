package fixtrace.app;

import fixtrace.io.Text;
import fixtrace.work.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Shows a bar for a job once it has proved long. On a terminal the bar is redrawn; in a log it gets a line now and then. */
final class ProgressBars implements Progress {
    private static final int WIDTH = 79;

    private final PrintWriter err;
    private final boolean terminal = Boolean.getBoolean("fixtrace.terminal");

    ProgressBars(PrintWriter err) {
        this.err = err;
    }

    @Override
    public Bar start(String job, int steps) {
        AtomicLong quietUntil = new AtomicLong(
                System.nanoTime() + Duration.ofSeconds(terminal ? 1 : 5).toNanos());
        ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(job)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(terminal ? 250 : 10_000)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> {
                            if (System.nanoTime() > quietUntil.get()) {
                                quietUntil.set(System.nanoTime()
                                        + Duration.ofSeconds(terminal ? 0 : 5).toNanos());
                                err.print(terminal ? "\r" + line : line + "\n");
                                err.flush();
                            }
                        },
                        WIDTH))
                .build();
        return new Bar() {
            @Override
            public void step() {
                bar.step();
            }

            @Override
            public void close() {
                bar.close();
                if (terminal) {
                    err.print("\r" + " ".repeat(WIDTH) + "\r");
                    err.flush();
                }
            }
        };
    }

    @Override
    public void warn(String warning) {
        err.println("Warning: " + Text.printable(warning));
    }
}
