package fixtrace.scan;

import java.util.AbstractList;
import java.util.List;
import tech.tablesaw.api.Table;

/** A scan's findings, the best first. It is a list that can also be read as a table. */
public final class Findings extends AbstractList<Finding> {
    private final List<RankedCommit> commits;

    Findings(List<RankedCommit> all) {
        commits = all.stream().filter(commit -> commit.finding().isPresent()).toList();
    }

    @Override
    public Finding get(int index) {
        return commits.get(index).finding().orElseThrow();
    }

    @Override
    public int size() {
        return commits.size();
    }

    /** A row for each, with the columns of {@link Scan#table()}. */
    public Table table() {
        return Scan.columns(commits).table().setName("Findings");
    }

    /** Some of those columns. */
    public Table selectColumns(String... names) {
        return table().selectColumns(names);
    }
}
