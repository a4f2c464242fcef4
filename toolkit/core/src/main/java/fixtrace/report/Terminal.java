package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import fixtrace.experiment.Claim;
import fixtrace.experiment.Result;
import fixtrace.scan.Finding;
import fixtrace.scan.IssueLinks;
import fixtrace.scan.Judgement;
import fixtrace.scan.Scan;
import fixtrace.scan.Supplements;
import fixtrace.text.Reverts;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Plain text. */
public final class Terminal {
    private static final int WIDTH = 110;

    private Terminal() {}

    public static String table(Table table) {
        Cells cells = Cells.of(table);
        int[] widths = IntStream.range(0, table.columnCount())
                .map(i -> cells.lines()
                        .mapToInt(line -> line.get(i).length())
                        .max()
                        .orElse(0))
                .toArray();
        return cells.lines()
                .map(line -> IntStream.range(0, widths.length)
                                .mapToObj(i -> cells.numeric().get(i)
                                        ? Strings.padStart(line.get(i), widths[i], ' ')
                                        : Strings.padEnd(line.get(i), widths[i], ' '))
                                .collect(joining("  ", "  ", ""))
                                .stripTrailing()
                        + "\n")
                .collect(joining());
    }

    public static String result(Result result) {
        StringBuilder text = new StringBuilder("== " + result.plan().title() + " ==\n\n");
        for (Table table : result.tables()) {
            text.append(table.name().equals(result.plan().title()) ? "" : table.name() + "\n")
                    .append(table(table))
                    .append('\n');
        }
        result.notes().forEach(note -> text.append(wrap(note)));
        result.verdicts()
                .forEach(judged -> text.append(wrap("[" + judged.verdict() + "] " + judged.claim()
                        + (judged.verdict() == Claim.Verdict.NOT_TESTABLE_HERE ? " " + judged.evidence() : ""))));
        return text.toString();
    }

    /** Each fix that has supplementary commits, with those commits and the evidence for each. */
    public static String chains(Supplements supplements) {
        StringBuilder text = new StringBuilder();
        for (List<Judgement> chain : supplements.chains()) {
            text.append(commit(chain.get(0).fix(), chain.get(0).fixSubject())).append('\n');
            chain.forEach(link -> text.append(String.format(
                    Locale.ROOT,
                    "  + %s\n      score %.2f after %.10s: %s\n",
                    commit(link.child(), link.childSubject()),
                    link.score(),
                    link.fix(),
                    printable(link.evidence()))));
        }
        for (Judgement pair : supplements.judgements()) {
            if (pair.reverts()) {
                text.append(commit(pair.fix(), pair.fixSubject()))
                        .append("\n  reverted by ")
                        .append(commit(pair.child(), pair.childSubject()))
                        .append('\n');
            }
        }
        return text.toString();
    }

    /** The best findings of a scan, each with what belongs to it. */
    public static String findings(Scan scan, int most) {
        StringBuilder text = new StringBuilder();
        scan.entries().stream()
                .filter(entry -> entry.row().finding().isPresent())
                .limit(most)
                .forEach(entry -> text.append(finding(entry, scan.parts().size() > 1)));
        return text
                + "A score orders commits; it is not a probability. For every commit and the diffs, add --out scan.html or --out scan.csv.\n";
    }

    private static String finding(Scan.Entry entry, boolean withRepo) {
        Scan.Row row = entry.row();
        Finding finding = row.finding().orElseThrow();
        return String.format(
                        Locale.ROOT,
                        "%3d  %5.2f  %s%s\n",
                        entry.rank(),
                        row.scored().score(),
                        withRepo ? printable(entry.repo()) + " " : "",
                        commit(row.scored().commit(), row.scored().subject()))
                + fact(
                        "",
                        Stream.of(
                                Reverts.isRevert(finding.message()) ? "a revert" : "",
                                row.disclosed() ? "disclosed" : "not disclosed",
                                row.tag().isEmpty() ? "in no tag" : "first in " + row.tag()))
                + fact("words: ", finding.reasons().words().stream())
                + fact(
                        "files: ",
                        finding.reasons().files().stream().map(path -> path.substring(path.lastIndexOf('/') + 1)))
                + fact(
                        "issue: ",
                        Stream.of(
                                finding.issue().isEmpty()
                                        ? ""
                                        : (finding.issue() + " " + finding.issueTitle()).strip() + " ("
                                                + finding.issueHow() + ")"))
                + fact(
                        "completed by: ",
                        finding.supplements().stream().map(link -> link.child().substring(0, 10)))
                + fact("reverted by: ", finding.revertedBy().stream().map(id -> id.substring(0, 10)))
                + fact("backports: ", finding.backports().stream().map(id -> id.substring(0, 10)));
    }

    /** An indented line; nothing if there are no values. */
    private static String fact(String name, Stream<String> values) {
        String text = values.filter(value -> !value.isBlank()).collect(joining(", "));
        return text.isEmpty() ? "" : " ".repeat(12) + name + printable(text) + "\n";
    }

    /** Each commit with its issue, and how that was found. */
    public static String links(IssueLinks links) {
        Table table = links.table();
        return table(Table.create(StringColumn.create(
                        "commit",
                        links.found().stream()
                                .map(link ->
                                        commit(link.commit().id(), link.commit().subject()))))
                .addColumns(table.column("issue"), table.column("score"), table.column("how")));
    }

    private static String commit(String id, String subject) {
        return Ascii.truncate(id, 10, "") + " " + Ascii.truncate(printable(subject), 90, "...");
    }

    private static String wrap(String paragraph) {
        return "- " + WordUtils.wrap(paragraph, WIDTH, "\n  ", false) + "\n";
    }

    /** Without the characters that would steer a terminal or reorder a line. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}]", " ");
    }
}
