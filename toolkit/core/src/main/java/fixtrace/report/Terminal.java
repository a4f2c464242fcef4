package fixtrace.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import fixtrace.experiment.Claim;
import fixtrace.experiment.Result;
import fixtrace.experiment.Sheet;
import fixtrace.io.Columns;
import fixtrace.io.Text;
import fixtrace.link.decision.IssueLinks;
import fixtrace.scan.Judgement;
import fixtrace.scan.Scan;
import fixtrace.scan.Supplements;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import tech.tablesaw.api.Table;

/** Plain text. */
public final class Terminal {
    private static final int WIDTH = 110;

    private Terminal() {}

    public static String table(Table table) {
        return table(Sheet.of(table));
    }

    private static String table(Sheet sheet) {
        List<StringBuilder> lines = Stream.generate(StringBuilder::new)
                .limit(sheet.rows().size() + 1L)
                .toList();
        for (Sheet.Column column : sheet.columns()) {
            List<String> texts = new ArrayList<>(List.of(Text.printable(column.name())));
            column.cells().forEach(cell -> texts.add(cell.text()));
            int width = texts.stream().mapToInt(String::length).max().orElseThrow();
            for (int i = 0; i < texts.size(); i++) {
                String gap = " ".repeat(width - texts.get(i).length());
                lines.get(i).append("  " + (column.type().isRightAligned() ? gap + texts.get(i) : texts.get(i) + gap));
            }
        }
        return String.join("", Lists.transform(lines, line -> line.toString().stripTrailing() + "\n"));
    }

    /** The result's tables and notes, and its claims with their evidence. */
    public static String result(Result result) {
        String title = result.plan().title();
        StringBuilder text = new StringBuilder("== " + Text.printable(title) + " ==\n\n");
        for (Sheet sheet : result.sheets()) {
            text.append(sheet.title().equals(title) ? "" : Text.printable(sheet.title()) + "\n");
            text.append(table(sheet));
            text.append(sheet.method().isEmpty() ? "\n" : wrap("  ", sheet.method()) + "\n");
        }
        result.notes().forEach(note -> text.append(wrap("- ", note)));
        for (Claim.Checked claim : result.verdicts()) {
            text.append("\n" + wrap("", "[" + claim.verdict() + "] " + claim.claim()));
            text.append(claim.conditions().isEmpty() ? "" : table(claim.sheet()));
            text.append(claim.remark().isEmpty() ? "" : wrap("  ", claim.remark()));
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
                text.append(Text.format("      %s, %s than %.10s: ", link.howSure(), link.gap(), link.fix()));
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

    private static String wrap(String lead, String paragraph) {
        return lead + WordUtils.wrap(Text.printable(paragraph), WIDTH, "\n  ", false) + "\n";
    }
}
