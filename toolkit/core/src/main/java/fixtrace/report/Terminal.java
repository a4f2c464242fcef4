package fixtrace.report;

import com.google.common.base.Ascii;
import fixtrace.experiment.Claim;
import fixtrace.experiment.Pivot;
import fixtrace.experiment.Result;
import fixtrace.io.Columns;
import fixtrace.io.Text;
import fixtrace.link.decision.IssueLinks;
import fixtrace.scan.Judgement;
import fixtrace.scan.Scan;
import fixtrace.scan.Supplements;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.text.WordUtils;
import tech.tablesaw.api.Table;

/** Plain text. */
public final class Terminal {
    private static final int WIDTH = 110;

    private Terminal() {}

    public static String table(Table table) {
        Cells cells = Cells.of(table);
        int[] widths = new int[table.columnCount()];
        cells.lines()
                .forEach(line -> Arrays.setAll(
                        widths, i -> Math.max(widths[i], line.get(i).length())));
        StringBuilder text = new StringBuilder();
        for (List<String> line : cells.lines().toList()) {
            StringBuilder padded = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String gap = " ".repeat(widths[i] - line.get(i).length());
                padded.append("  ").append(cells.numeric().get(i) ? gap + line.get(i) : line.get(i) + gap);
            }
            text.append(padded.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    public static String result(Result result) {
        StringBuilder text =
                new StringBuilder("== " + Text.printable(result.plan().title()) + " ==\n\n");
        for (Pivot pivot : result.pivots()) {
            String title = pivot.table().name();
            text.append(title.equals(result.plan().title()) ? "" : Text.printable(title) + "\n")
                    .append(table(pivot.table()));
            text.append(
                    pivot.method().isEmpty()
                            ? "\n"
                            : "  " + WordUtils.wrap(Text.printable(pivot.method()), WIDTH, "\n  ", false) + "\n\n");
        }
        result.notes().forEach(note -> text.append(wrap(note)));
        for (Claim.Judged judged : result.verdicts()) {
            String why = judged.verdict() == Claim.Verdict.NOT_TESTABLE_HERE ? " " + judged.evidence() : "";
            text.append(wrap("[" + judged.verdict() + "] " + judged.claim() + why));
        }
        return text.toString();
    }

    /** Each fix that has supplementary commits, with those commits and the evidence for each. */
    public static String chains(Supplements supplements) {
        StringBuilder text = new StringBuilder();
        for (List<Judgement> chain : supplements.chains()) {
            text.append(commit(chain.get(0).fix(), chain.get(0).fixSubject())).append('\n');
            for (Judgement link : chain) {
                text.append("  + " + commit(link.child(), link.childSubject()) + "\n");
                text.append(Text.format("      %s, %s than %.10s: ", FindingsText.basis(link), link.gap(), link.fix()));
                text.append(Text.printable(link.evidence()) + "\n");
            }
        }
        for (Judgement pair : supplements.judgements()) {
            if (pair.reverts()) {
                text.append(commit(pair.fix(), pair.fixSubject()) + "\n");
                text.append("  reverted by " + commit(pair.child(), pair.childSubject()) + "\n");
            }
        }
        return text.toString();
    }

    /** The best findings of a scan, each with what belongs to it. */
    public static String findings(Scan scan, int most) {
        FindingsText text = new FindingsText(most, scan.parts().size() > 1);
        scan.commits().stream().filter(commit -> commit.finding().isPresent()).forEach(text::add);
        return text.toString();
    }

    /** Each commit with its issue, and how that was found. */
    public static String links(IssueLinks links) {
        var commits = new Columns<>("", links.found())
                .text("commit", link -> commit(link.commit().id(), link.commit().subject()));
        return table(commits.table().concat(links.table().selectColumns("issue", "score", "how")));
    }

    static String commit(String id, String subject) {
        return Ascii.truncate(id, 10, "") + " " + Text.shortened(Text.printable(subject), 90);
    }

    private static String wrap(String paragraph) {
        return "- " + WordUtils.wrap(paragraph, WIDTH, "\n  ", false) + "\n";
    }
}
