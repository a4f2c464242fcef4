package fixtrace.learn.split;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Split;
import fixtrace.model.InputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Cuts the time up to the last positive into one period more than there are folds, each with an equal share of the
 * positives. A fold tests one period and trains on all before it. Twins stay together, in the period of the first of
 * them; a twin that is younger than the start of the test period is not trained on.
 */
record TimeSplit(int count) implements Split {
    @Override
    public List<Fold> folds(List<Example> examples, long seed) {
        Map<Integer, Instant> firstTwin = new HashMap<>();
        examples.forEach(example -> firstTwin.merge(example.twins(), example.time(), Comparators::min));
        Function<Example, Instant> start = example -> requireNonNull(firstTwin.get(example.twins()));
        List<Example> fixes = examples.stream().filter(Example::label).toList();
        List<Instant> positives = fixes.stream().map(start).sorted().toList();
        if (positives.size() <= count) {
            throw new InputException("A time split of " + count + " folds needs more than " + positives.size()
                    + " positives. Lower its 'folds'.");
        }

        Instant latest = Collections.max(Lists.transform(fixes, Example::time));
        List<Fold> folds = new ArrayList<>();
        for (int fold = 1; fold <= count; fold++) {
            Instant from = positives.get(positives.size() * fold / (count + 1));
            Instant until = fold == count ? Instant.MAX : positives.get(positives.size() * (fold + 1) / (count + 1));
            IntArrayList train = new IntArrayList();
            IntArrayList test = new IntArrayList();
            for (int i = 0; i < examples.size(); i++) {
                Instant time = examples.get(i).time();
                Instant first = start.apply(examples.get(i));
                if (time.isBefore(from)) {
                    train.add(i);
                } else if (!first.isBefore(from) && first.isBefore(until) && !time.isAfter(latest)) {
                    test.add(i);
                }
            }
            folds.add(new Fold(train.toIntArray(), test.toIntArray()));
        }
        return folds;
    }

    @Override
    public boolean isChronological() {
        return true;
    }

    @Override
    public int[] groups(List<Example> examples) {
        return Split.groupsBy(examples, Example::twins);
    }
}
