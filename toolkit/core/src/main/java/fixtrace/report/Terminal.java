package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Result;
import fixtrace.experiment.query.Claim;
import fixtrace.io.Columns;
import fixtrace.io.Text;
import fixtrace.scan.Finding;
import fixtrace.scan.FollowUp;
import fixtrace.scan.Judgement;
import fixtrace.scan.Scan;
import fixtrace.scan.Supplements;
import fixtrace.scan.issues.IssueLinks;
import fixtrace.text.ChangeKind;
import fixtrace.text.DiffLine;
import fixtrace.text.Reverts;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.text.WordUtils;
import tech.tablesaw.api.Table;

/** Plain text. */
public final class Terminal {
    private static final int WIDTH = 110;
    private static final int SHOWN_OF_OTHER_KINDS = 3;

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
        StringBuilder text = new StringBuilder("== " + result.plan().title() + " ==\n\n");
        for (Table table : result.tables()) {
            text.append(table.name().equals(result.plan().title()) ? "" : table.name() + "\n")
                    .append(table(table))
                    .append('\n');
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
                text.append(Text.format("      %s, %s than %.10s: ", basis(link), link.gap(), link.fix()));
                text.append(printable(link.evidence()) + "\n");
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
        StringBuilder text = new StringBuilder();
        List<Scan.Entry> findings = scan.entries().stream()
                .filter(entry -> entry.row().finding().isPresent())
                .toList();
        boolean withRepo = scan.parts().size() > 1;
        Multimaps.asMap(Multimaps.index(findings, entry -> entry.scored().kind()))
                .forEach((kind, own) -> {
                    boolean leads = text.isEmpty();
                    text.append(heading(kind, own.size()));
                    for (Scan.Entry entry : Iterables.limit(own, leads ? most : Math.min(most, SHOWN_OF_OTHER_KINDS))) {
                        text.append(leads ? finding(entry, withRepo) : title(entry, withRepo));
                    }
                });
        if (findings.isEmpty()) {
            return "There are no findings.\n";
        }
        return text
                + "A score orders commits; it is not a probability. For every commit and the diffs, add --out scan.html or --out scan.csv.\n";
    }

    private static String basis(Judgement link) {
        return link.declared() ? "declared" : Text.format("score %.2f", link.score());
    }

    private static String heading(ChangeKind kind, int findings) {
        return switch (kind) {
            case CODE -> "";
            case DEPENDENCY -> "Dependency upgrades and vendored code (" + findings + "):\n";
            case DOCS_OR_TESTS -> "Documentation or tests only (" + findings + "):\n";
        };
    }

    private static String title(Scan.Entry entry, boolean withRepo) {
        String repo = withRepo ? printable(entry.repo()) + " " : "";
        return Text.format(
                "%3d  %5.2f  %s%s\n",
                entry.rank(),
                entry.scored().score(),
                repo,
                commit(entry.scored().commit(), entry.scored().subject()));
    }

    private static String finding(Scan.Entry entry, boolean withRepo) {
        Scan.Row row = entry.row();
        Finding finding = row.finding().orElseThrow();

        String revert = Reverts.isRevert(finding.message()) ? "a revert, " : "";
        String release = row.tag().isEmpty() ? "in no tag" : "first in " + row.tag();
        String issue = (finding.issue() + " " + finding.issueTitle()).strip() + " (" + finding.issueHow() + ")";
        return title(entry, withRepo)
                + fact(revert, List.of(row.disclosed() ? "disclosed" : "not disclosed", release))
                + fact("words: ", Lists.transform(finding.reasons().words(), phrase -> '"' + phrase + '"'))
                + finding.reasons().lines().stream()
                        .map(line -> fact("line:  ", List.of(brief(line))))
                        .collect(joining())
                + fact("files: ", Lists.transform(finding.reasons().files(), path -> path.replaceAll(".*/", "")))
                + fact("issue: ", finding.issue().isEmpty() ? List.of() : List.of(issue))
                + finding.followUps().stream().map(Terminal::followUp).collect(joining())
                + fact("reverted by: ", shortened(finding.revertedBy()))
                + fact("backports: ", shortened(finding.backports()));
    }

    private static String followUp(FollowUp followUp) {
        Judgement link = followUp.judgement();
        return fact("completed by: ", List.of(commit(link.child(), link.childSubject())))
                + fact("  ", List.of(basis(link), link.gap() + ": " + link.evidence()))
                + fact("  WARNING: ", followUp.warning().stream().toList());
    }

    private static String brief(DiffLine line) {
        return line.toString().charAt(0) + " " + Ascii.truncate(line.text().strip(), 88, "...");
    }

    private static List<String> shortened(List<String> ids) {
        return Lists.transform(ids, id -> id.substring(0, 10));
    }

    /** An indented line; nothing if there are no values. */
    private static String fact(String name, List<String> values) {
        return values.isEmpty() ? "" : " ".repeat(12) + name + printable(String.join(", ", values)) + "\n";
    }

    /** Each commit with its issue, and how that was found. */
    public static String links(IssueLinks links) {
        var commits = new Columns<>("", links.found())
                .text("commit", link -> commit(link.commit().id(), link.commit().subject()));
        return table(commits.table().concat(links.table().selectColumns("issue", "score", "how")));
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
