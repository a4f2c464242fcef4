package fixtrace.experiment.task;

import fixtrace.experiment.Workspace;
import fixtrace.learn.Example;
import fixtrace.learn.Learner;
import fixtrace.source.lineage.Lineages;
import java.util.List;
import java.util.Optional;

/** The learner of a system whose model is there already. It ignores its training rows. */
public interface Prefitted extends Learner {
    /** Refuses rows that it cannot be tested on. */
    default void checkTested(List<Example> rows) {}

    /** The repositories that it learned from; empty if that is not known. */
    default Optional<Lineages> learnedFrom(Workspace workspace) {
        return Optional.of(new Lineages(List.of()));
    }
}
