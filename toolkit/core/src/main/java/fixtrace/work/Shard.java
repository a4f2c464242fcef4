package fixtrace.work;

import fixtrace.model.InputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of several processes that share some work. Each takes every {@code count}th piece, and they count from 1. */
public record Shard(int number, int count) {
    public static final Shard ALL = new Shard(1, 1);

    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    public Shard {
        if (number < 1 || number > count) {
            throw new InputException("There is no shard " + number + "/" + count + ". They run from 1/N to N/N.");
        }
    }

    public static Shard parse(String text) {
        Matcher written = WRITTEN.matcher(text);
        if (!written.matches()) {
            throw new InputException("'" + text + "' is no shard. Write it as I/N, such as 3/10.");
        }
        return new Shard(Integer.parseInt(written.group(1)), Integer.parseInt(written.group(2)));
    }

    public <T> List<T> of(List<T> pieces) {
        return IntStream.iterate(number - 1, i -> i < pieces.size(), i -> i + count)
                .mapToObj(pieces::get)
                .toList();
    }
}
