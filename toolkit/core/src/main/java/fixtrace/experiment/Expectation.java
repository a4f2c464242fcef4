package fixtrace.experiment;

import fixtrace.io.Text;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Value;
import java.util.List;
import java.util.Optional;

/** The range that a score must fall in. It is bounded on both sides, since a score that is too good means a leak. */
record Expectation(Selector score, double low, double high) {
    static Expectation read(Selector leaf) {
        List<Value> ends = leaf.source().list();
        if (ends.size() != 2 || ends.get(0).number() > ends.get(1).number()) {
            throw leaf.source().error("expected a range from low to high, such as [0.67, 0.73]");
        }
        return new Expectation(leaf, ends.get(0).number(), ends.get(1).number());
    }

    /** Empty if the score is in the range. */
    Optional<String> complaint(List<Score> scores) {
        double value = score.one(scores).value();
        String range = PlainValues.number(low) + " to " + PlainValues.number(high);
        return value >= low && value <= high
                ? Optional.empty()
                : Optional.of(Text.format("%s is %.3f, outside the expected %s", score, value, range));
    }
}
