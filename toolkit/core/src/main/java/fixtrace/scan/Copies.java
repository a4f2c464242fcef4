package fixtrace.scan;

import com.google.common.collect.Lists;
import fixtrace.model.Revision;
import java.util.List;

/** A change as a history has it: the copy that scores best, and all copies, that one the first. */
record Copies(ScoredCommit best, List<Revision> all) {
    List<String> ids() {
        return Lists.transform(all, Revision::id);
    }
}
