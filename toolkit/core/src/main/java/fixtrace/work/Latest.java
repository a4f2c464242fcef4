package fixtrace.work;

import java.util.function.Function;

/** A function that remembers its latest answer on each thread. With it, the views of one commit share their preparation. */
public final class Latest<T, R> implements Function<T, R> {
    private record Answer<T, R>(T input, R result) {}

    private final Function<T, R> function;

    @SuppressWarnings("ThreadLocalUsage") // instances are constants
    private final ThreadLocal<Answer<T, R>> latest = new ThreadLocal<>();

    public Latest(Function<T, R> function) {
        this.function = function;
    }

    @Override
    public R apply(T input) {
        Answer<T, R> answer = latest.get();
        if (answer == null || answer.input() != input) {
            answer = new Answer<>(input, function.apply(input));
            latest.set(answer);
        }
        return answer.result();
    }
}
