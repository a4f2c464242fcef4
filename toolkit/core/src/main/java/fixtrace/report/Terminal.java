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
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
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
        return text.toString();
    }

    /** The best findings of a scan, each with what belongs to it. */
    public static String findings(Scan scan, int most) {
        StringBuilder text = new StringBuilder();
        scan.withoutTwins().stream()
                .filter(entry -> entry.finding().isPresent())
                .limit(most)
                .forEach(entry -> {
                    Finding finding = entry.finding().orElseThrow();
                    text.append(String.format(
                            Locale.ROOT,
                            "%3d  %5.2f  %s%s\n",
                            entry.rank(),
                            entry.scored().score(),
                            scan.parts().size() > 1 ? printable(entry.repo()) + " " : "",
                            commit(entry.scored().commit(), entry.scored().subject())));
                    BiConsumer<String, Stream<String>> fact =
                            (name, values) -> Optional.of(values.collect(joining(", ")))
                                    .filter(value -> !value.isBlank())
                                    .ifPresent(value -> text.append(" ".repeat(12))
                                            .append(name)
                                            .append(printable(value))
                                            .append('\n'));
                    fact.accept(
                            "",
                            Stream.of(
                                    entry.scored().securityWords() > 0 ? "disclosed in its message" : "not disclosed",
                                    entry.tag().isEmpty() ? "in no tag" : "first in " + entry.tag()));
                    fact.accept("words: ", finding.reasons().words().stream());
                    fact.accept(
                            "files: ",
                            finding.reasons().files().stream().map(path -> path.substring(path.lastIndexOf('/') + 1)));
                    fact.accept(
                            "issue: ",
                            Stream.of(
                                    finding.issue().isEmpty()
                                            ? ""
                                            : finding.issue() + " " + finding.issueTitle() + " (" + finding.issueHow()
                                                    + ")"));
                    fact.accept(
                            "completed by: ",
                            finding.supplements().stream()
                                    .map(link -> link.child().substring(0, 10)));
                    fact.accept("backports: ", finding.backports().stream().map(id -> id.substring(0, 10)));
                });
        return text
                + "A score orders commits; it is not a probability. For every commit and the diffs, add --out scan.html or --out scan.csv.\n";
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
