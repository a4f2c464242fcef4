package fixtrace.experiment;

import fixtrace.io.Text;
import fixtrace.plugin.PlainValues;
import fixtrace.plugin.Value;
import java.util.List;

/** The range that a score must fall in. It is bounded on both sides, since a score that is too good means a leak. */
public record Expectation(Selector score, double low, double high) {
    /** An expectation and the value that was measured. */
    public record Checked(Expectation expectation, double value) {
        public boolean holds() {
            return value >= expectation.low && value <= expectation.high;
        }

        @Override
        public String toString() {
            String range = PlainValues.number(expectation.low) + " to " + PlainValues.number(expectation.high);
            return Text.format(
                    "%s is %.3f, %s the expected %s", expectation.score, value, holds() ? "within" : "outside", range);
        }
    }

    public static Expectation read(Selector leaf) {
        List<Value> ends = leaf.source().list();
        if (ends.size() != 2 || ends.get(0).number() > ends.get(1).number()) {
            throw leaf.source().error("expected a range from low to high, such as [0.67, 0.73]");
        }
        return new Expectation(leaf, ends.get(0).number(), ends.get(1).number());
    }

    public Checked check(List<Score> scores) {
        return new Checked(this, score.one(scores).value());
    }
}
