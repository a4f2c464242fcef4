package fixtrace.experiment.facts;

import fixtrace.experiment.data.NamedFix;
import fixtrace.history.History;
import java.util.List;

/** Something that a history says of a fix, and that labels can check. */
@FunctionalInterface
interface Fact {
    /** The system that answers as a scan does. Any other is a baseline. */
    String OURS = "fixtrace";

    /** Of the fixes of one repository, all of which are in its history. */
    List<Answer> check(History history, List<NamedFix> fixes);
}
