package fixtrace.scan;

import com.google.common.base.Joiner;
import com.google.common.collect.Collections2;
import fixtrace.io.Columns;
import fixtrace.source.git.Skip;
import fixtrace.text.ChangeKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/** What a {@link Scanner} found in one or more repositories. */
public record Scan(List<Repository> parts) {
    /**
     * One repository's commits, best first.
     *
     * @param place what tells it from another repository of its name
     * @param location its path or URL
     * @param extent what was read, in words
     * @param warnings which models learned from it
     */
    public record Repository(
            String repo,
            String place,
            String location,
            String extent,
            List<String> warnings,
            List<Row> rows,
            Optional<PageDetails> dossier) {
        public Repository named(String other) {
            return new Repository(other, place, location, extent, warnings, rows, dossier);
        }

        public List<Finding> findings() {
            return rows.stream().flatMap(row -> row.finding().stream()).toList();
        }
    }

    /**
     * A commit, and what is known of it from the rest of the history. A finding and its backports share their tag and their
     * disclosure.
     *
     * @param tag the first release that has it
     * @param folded a finding stands for it
     */
    public record Row(
            ScoredCommit scored,
            String tag,
            boolean disclosed,
            List<String> backports,
            boolean folded,
            Optional<Finding> finding) {
        static final Comparator<Row> READING_ORDER = Comparator.comparingInt(Row::tier)
                .thenComparingDouble(row -> -row.scored().score());

        /** Findings are read first, kind by kind, and then all other commits. Within a tier, the score decides. */
        public int tier() {
            return finding.isPresent() ? scored.kind().position() : ChangeKind.values().length;
        }
    }

    /** A commit with its rank among all that were scanned. */
    public record Entry(int rank, String repo, Row row) {
        public ScoredCommit scored() {
            return row.scored();
        }
    }

    /** Every commit, in the order to read them in. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        parts.forEach(part -> part.rows().forEach(row -> entries.add(new Entry(0, part.repo(), row))));
        entries.sort(Comparator.comparing(Entry::row, Row.READING_ORDER));
        for (int i = 0; i < entries.size(); i++) {
            entries.set(
                    i, new Entry(i + 1, entries.get(i).repo(), entries.get(i).row()));
        }
        return entries;
    }

    /** The findings, each with its backports as one row. */
    public Table findings() {
        return table(Collections2.filter(
                        entries(), entry -> entry.row().finding().isPresent()))
                .setName("Findings");
    }

    /** A row per commit. Reasons, issues and later commits are given for the findings only, and {@code backports} for theirs too. */
    public Table table() {
        return table(entries());
    }

    private static Table table(Collection<Entry> entries) {
        return columns(entries).table();
    }

    /** The columns of {@link #table()}. */
    public static Columns<Entry> columns(Collection<Entry> entries) {
        return new Columns<>("Commits", entries)
                .integer("rank", Entry::rank)
                .text("repo", Entry::repo)
                .text("commit", entry -> entry.scored().commit())
                .number("score", entry -> entry.scored().score())
                .text("subject", entry -> entry.scored().subject())
                .text("date", entry -> entry.scored().time().toString())
                .integer("lines", entry -> entry.scored().lines())
                .flag("disclosed", entry -> entry.row().disclosed())
                .text("tag", entry -> entry.row().tag())
                .text("unread", entry -> Skip.describe(entry.scored().unread()))
                .text(
                        "words",
                        ofFinding(found -> String.join(", ", found.reasons().words())))
                .text(
                        "files",
                        ofFinding(found -> String.join(", ", found.reasons().files())))
                .text("issue", ofFinding(Finding::issue))
                .text("issue found", ofFinding(Finding::issueHow))
                .text("supplements", ofFinding(found -> String.join(" ", found.supplementIds())))
                .text("backports", entry -> String.join(" ", entry.row().backports()))
                .text("reverted by", ofFinding(found -> String.join(" ", found.revertedBy())))
                .text("incomplete in", ofFinding(found -> String.join(" ", found.incompleteIn())))
                .text("kind", entry -> entry.scored().kind().label())
                .text(
                        "key lines",
                        ofFinding(found -> Joiner.on('\n').join(found.reasons().lines())));
    }

    private static Function<Entry, String> ofFinding(Function<Finding, String> cell) {
        return entry -> entry.row().finding().map(cell).orElse("");
    }
}
