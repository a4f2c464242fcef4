package fixtrace.app;

import static java.util.concurrent.TimeUnit.SECONDS;

import fixtrace.io.Text;
import fixtrace.work.Progress;
import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Shows a bar for a job once it has proved long. On a terminal the bar is redrawn; in a log it gets a line now and then. */
record ProgressBars(PrintWriter err) implements Progress {
    private static final int WIDTH = 79;

    private static final boolean TERMINAL = Boolean.getBoolean("fixtrace.terminal");

    @Override
    public Bar start(String job, int steps) {
        AtomicLong quietUntil = new AtomicLong(System.nanoTime() + SECONDS.toNanos(TERMINAL ? 1 : 5));
        Consumer<String> draw = line -> {
            if (System.nanoTime() > quietUntil.get()) {
                quietUntil.set(System.nanoTime() + SECONDS.toNanos(TERMINAL ? 0 : 5));
                err.append(TERMINAL ? "\r" + line : line + "\n").flush();
            }
        };
        ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(job)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(TERMINAL ? 250 : 10_000)
                .setConsumer(new DelegatingProgressBarConsumer(draw, WIDTH))
                .build();
        return new Bar() {
            @Override
            public void step() {
                bar.step();
            }

            @Override
            public void close() {
                bar.close();
                if (TERMINAL) {
                    err.append("\r" + " ".repeat(WIDTH) + "\r").flush();
                }
            }
        };
    }

    @Override
    public void warn(String warning) {
        err.println("Warning: " + Text.printable(warning));
    }
}
