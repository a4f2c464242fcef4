package fixtrace.experiment;

import fixtrace.eval.Bootstrap;
import fixtrace.eval.Significance.PValue;
import java.util.Optional;

/** Tests, on demand, whether two of a task's scores differ. */
@FunctionalInterface
public interface PairedTest {
    PairedTest NONE = (a, b) -> Optional.empty();

    /** The 95% interval of the first score's lead over the second, and its test. */
    record Lead(Bootstrap.Interval interval, PValue test) {}

    /** Empty unless both are the same measure of two systems on the same rows. */
    Optional<Lead> of(Score a, Score b);
}
