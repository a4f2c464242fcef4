package fixtrace.experiment;

import fixtrace.eval.PValue;
import java.util.Optional;

/** Tests, on demand, whether two of a task's scores differ. */
@FunctionalInterface
public interface PairedTest {
    PairedTest NONE = (a, b) -> Optional.empty();

    /** Empty unless both are the same measure of two systems on the same rows. */
    Optional<PValue> of(Score a, Score b);
}
