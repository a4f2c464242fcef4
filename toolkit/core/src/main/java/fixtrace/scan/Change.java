package fixtrace.scan;

import com.google.common.collect.Lists;
import fixtrace.model.Revision;
import java.util.List;

/** A commit and its copies, itself the first. */
record Change(ScannedCommit best, List<Revision> copies) {
    List<String> ids() {
        return Lists.transform(copies, Revision::id);
    }
}
