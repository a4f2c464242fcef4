package fixtrace.work;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.primitives.Ints;
import fixtrace.model.InputException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Maps lists in parallel. Results keep the order of their inputs, so they never depend on the number of threads. */
public record Workers(int threads, Progress progress) {
    public Workers {
        if (threads < 1) {
            throw new InputException("The number of threads must be at least 1, not " + threads + ".");
        }
    }

    private static volatile Progress standardProgress = Progress.SILENT;

    /** One thread per processor. They show no progress, other than in a notebook. */
    public static Workers standard() {
        return new Workers(Runtime.getRuntime().availableProcessors(), standardProgress);
    }

    public static void showProgressBy(Progress progress) {
        standardProgress = progress;
    }

    /** Computes some values that remember themselves, side by side and with no progress shown. */
    public void together(Supplier<?>... values) {
        new Workers(threads, Progress.SILENT).map("", List.of(values), Supplier::get);
    }

    /** Applies the function to each input. The first failure stops the job and is thrown as it is. */
    public <T, R> List<R> map(String job, List<T> inputs, Function<? super T, R> function) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(inputs.size());
        AtomicInteger next = new AtomicInteger();
        // A thread takes a run of inputs at a time, since neighbours, such as commits, share much of what they read.
        int run = Ints.constrainToRange(inputs.size() / threads / 32, 1, 512);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (Progress.Bar bar = progress.start(job, inputs.size())) {
            Callable<Boolean> worker = () -> {
                try {
                    for (int from = next.getAndAdd(run); from < inputs.size(); from = next.getAndAdd(run)) {
                        for (int i = from; i < Math.min(from + run, inputs.size()); i++) {
                            results.set(i, function.apply(inputs.get(i)));
                            bar.step();
                        }
                    }
                    return true;
                } finally {
                    next.set(inputs.size());
                }
            };
            for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(threads, worker))) {
                done.get();
            }
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while " + job, e);
        } finally {
            next.set(inputs.size());
            pool.shutdown();
        }
        return IntStream.range(0, inputs.size()).mapToObj(results::get).toList();
    }
}
