package fixtrace.scan;

import com.google.common.base.Joiner;
import fixtrace.io.Columns;
import fixtrace.source.git.Skip;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/** What a {@link Scanner} found in one or more repositories. */
public record Scan(List<RepositoryScan> parts) {
    /** Every commit, ranked among those of all the repositories. */
    public List<RankedCommit> commits() {
        return RankedCommit.inReadingOrder(parts.stream().flatMap(part -> part.commits().stream()));
    }

    public Findings findings() {
        return new Findings(commits());
    }

    /** A row per commit. Reasons, issues and follow-ups are given for the findings only, and {@code backports} for theirs too. */
    public Table table() {
        return columns(commits()).table();
    }

    /** The columns of {@link #table()}. */
    public static Columns<RankedCommit> columns(Collection<RankedCommit> commits) {
        return new Columns<>("Commits", commits)
                .integer("rank", RankedCommit::rank)
                .text("repo", RankedCommit::repo)
                .text("commit", it -> it.scored().commit())
                .number("score", it -> it.scored().score())
                .text("subject", it -> it.scored().subject())
                .text("date", it -> it.scored().time().toString())
                .integer("lines", it -> it.scored().lines())
                .flag("disclosed", RankedCommit::disclosed)
                .text("tag", RankedCommit::tag)
                .text("unread", it -> Skip.describe(it.scored().unread()))
                .text("words", ofFinding(it -> String.join(", ", it.reasons().words())))
                .text("files", ofFinding(it -> String.join(", ", it.reasons().files())))
                .text("issue", ofFinding(Finding::issue))
                .text("issue found", ofFinding(Finding::issueHow))
                .text("supplements", ofFinding(it -> String.join(" ", it.followUpIds())))
                .text("backports", it -> String.join(" ", it.backports()))
                .text("reverted by", it -> String.join(" ", it.revertedBy()))
                .text("incomplete in", ofFinding(it -> String.join(" ", it.incompleteIn())))
                .text("kind", it -> it.scored().kind().label())
                .text(
                        "key lines",
                        ofFinding(it -> Joiner.on('\n').join(it.reasons().lines())))
                .text("released through", RankedCommit::releasedThrough)
                .text("context", ofFinding(it -> String.join("; ", it.reasons().context())));
    }

    private static Function<RankedCommit, String> ofFinding(Function<Finding, String> cell) {
        return commit -> commit.finding().map(cell).orElse("");
    }

    /** The scan of one repository, with its commits in the order to read them in. */
    public record RepositoryScan(ScanSummary summary, List<RankedCommit> commits, Optional<PageDetails> details) {
        public Findings findings() {
            return new Findings(commits);
        }
    }
}
