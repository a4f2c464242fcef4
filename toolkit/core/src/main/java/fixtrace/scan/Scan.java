package fixtrace.scan;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** What a {@link Scanner} found in one or more repositories. */
public record Scan(List<Part> parts) {
    /**
     * One repository's commits, best first.
     *
     * @param place what tells it from another repository of its name
     * @param extent what was read, in words
     */
    public record Part(String repo, String place, String extent, List<Row> rows) {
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
            Scored scored,
            String tag,
            boolean disclosed,
            List<String> backports,
            boolean folded,
            Optional<Finding> finding) {}

    /** A commit with its rank among all that were scanned. */
    public record Entry(int rank, String repo, Row row) {}

    /** Repositories that have the same name are called by their places instead, and numbered if those are the same too. */
    public static Scan of(List<Scan> scans) {
        List<Part> all = scans.stream().flatMap(scan -> scan.parts.stream()).toList();
        Multiset<String> names = HashMultiset.create(Lists.transform(all, Part::repo));
        Multiset<String> given = HashMultiset.create();
        List<Part> parts = new ArrayList<>();
        for (Part part : all) {
            String name = names.count(part.repo()) > 1 ? part.place() : part.repo();
            int earlier = given.add(name, 1);
            parts.add(new Part(
                    earlier == 0 ? name : name + " (" + (earlier + 1) + ")", part.place(), part.extent(), part.rows()));
        }
        return new Scan(parts);
    }

    /** Every commit, best first. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        parts.forEach(part -> part.rows().forEach(row -> entries.add(new Entry(0, part.repo(), row))));
        entries.sort(Comparator.comparingDouble(entry -> -entry.row().scored().score()));
        for (int i = 0; i < entries.size(); i++) {
            entries.set(
                    i, new Entry(i + 1, entries.get(i).repo(), entries.get(i).row()));
        }
        return entries;
    }

    /** Every commit but the backports of findings. */
    public List<Entry> withoutBackports() {
        return entries().stream().filter(entry -> !entry.row().folded()).toList();
    }

    /** The findings, each with its backports as one row. */
    public Table findings() {
        return table(entries().stream()
                        .filter(entry -> entry.row().finding().isPresent())
                        .toList())
                .setName("Findings");
    }

    /** A row per commit. The columns from {@code words} on are filled for the findings only, and {@code backports} for theirs too. */
    public Table table() {
        return table(entries());
    }

    private static Table table(List<Entry> entries) {
        List<Row> rows = Lists.transform(entries, Entry::row);
        List<Scored> commits = Lists.transform(rows, Row::scored);
        BiFunction<String, Function<Finding, String>, StringColumn> detail = (name, value) -> StringColumn.create(
                name, rows.stream().map(row -> row.finding().map(value).orElse("")));
        return Table.create(
                "Commits",
                IntColumn.create("rank", entries.stream().mapToInt(Entry::rank)),
                StringColumn.create("repo", entries.stream().map(Entry::repo)),
                StringColumn.create("commit", commits.stream().map(Scored::commit)),
                DoubleColumn.create("score", commits.stream().mapToDouble(Scored::score)),
                StringColumn.create("subject", commits.stream().map(Scored::subject)),
                StringColumn.create(
                        "date", commits.stream().map(commit -> commit.time().toString())),
                IntColumn.create("lines", commits.stream().mapToInt(Scored::lines)),
                BooleanColumn.create("disclosed", rows.stream().map(Row::disclosed)),
                StringColumn.create("tag", rows.stream().map(Row::tag)),
                StringColumn.create("unread", commits.stream().map(Scored::unread)),
                detail.apply(
                        "words", finding -> String.join(", ", finding.reasons().words())),
                detail.apply(
                        "files", finding -> String.join(", ", finding.reasons().files())),
                detail.apply("issue", Finding::issue),
                detail.apply("issue found", Finding::issueHow),
                detail.apply(
                        "supplements",
                        finding -> finding.supplements().stream()
                                .map(Judgement::child)
                                .collect(joining(" "))),
                StringColumn.create("backports", rows.stream().map(row -> String.join(" ", row.backports()))),
                detail.apply("reverted by", finding -> String.join(" ", finding.revertedBy())));
    }
}
