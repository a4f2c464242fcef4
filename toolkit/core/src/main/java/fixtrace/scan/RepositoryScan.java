package fixtrace.scan;

import java.util.List;
import java.util.Optional;

/** The scan of one repository, with its commits in the order to read them in. */
public record RepositoryScan(ScanSummary summary, List<RankedCommit> commits, Optional<PageDetails> details) {
    public Findings findings() {
        return new Findings(commits);
    }
}
