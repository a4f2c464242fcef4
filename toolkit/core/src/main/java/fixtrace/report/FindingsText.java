package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import fixtrace.scan.Finding;
import fixtrace.scan.Finding.FollowUp;
import fixtrace.scan.Judgement;
import fixtrace.scan.RankedCommit;
import fixtrace.scan.ScoredCommit;
import fixtrace.text.ChangeKind;
import fixtrace.text.Diffs;
import fixtrace.text.Message;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Findings for the terminal: the best of the first kind in full, and the titles of a few of each other kind. */
public final class FindingsText {
    private static final int SHOWN_OF_OTHER_KINDS = 3;

    private final int most;
    private final boolean withRepo;
    private final Multiset<ChangeKind> counts = HashMultiset.create();
    private final Map<ChangeKind, StringBuilder> texts = new EnumMap<>(ChangeKind.class);

    public FindingsText(int most, boolean withRepo) {
        this.most = most;
        this.withRepo = withRepo;
    }

    /** Findings must come in their order. */
    public void add(RankedCommit commit) {
        ChangeKind kind = commit.scored().kind();
        StringBuilder text = texts.computeIfAbsent(kind, unused -> new StringBuilder());
        boolean leads = texts.size() == 1;
        if (counts.add(kind, 1) < (leads ? most : Math.min(most, SHOWN_OF_OTHER_KINDS))) {
            text.append(leads ? finding(commit) : title(commit));
        }
    }

    @Override
    public String toString() {
        if (texts.isEmpty()) {
            return "There are no findings.\n";
        }
        StringBuilder all = new StringBuilder();
        texts.forEach((kind, text) -> all.append(heading(kind)).append(text));
        String advice = InputException.advice(
                "For every commit and the diffs, add --out scan.html or --out scan.csv.",
                "scan.table() has every commit.");
        return all + "A score orders commits; it is not a probability. " + advice + "\n";
    }

    private String heading(ChangeKind kind) {
        return switch (kind) {
            case CODE -> "";
            case DEPENDENCY -> "Dependency upgrades and vendored code (" + counts.count(kind) + "):\n";
            case DOCS_OR_TESTS -> "Documentation or tests only (" + counts.count(kind) + "):\n";
        };
    }

    private String title(RankedCommit commit) {
        String repo = withRepo ? Text.printable(commit.repo()) + " " : "";
        ScoredCommit scored = commit.scored();
        String subject = Terminal.commit(scored.commit(), scored.subject());
        return Text.format("%3d  %5.2f  %s%s\n", commit.rank(), scored.score(), repo, subject);
    }

    private String finding(RankedCommit commit) {
        Finding finding = commit.finding().orElseThrow();
        Message message = Message.of(finding.message());
        String revert = message.isRevert() && message.reappliedSubject().isEmpty() ? "a revert, " : "";
        String issue = (finding.issue() + " " + finding.issueTitle()).strip() + " (" + finding.issueHow() + ")";
        String context = String.join("; ", finding.reasons().context());
        return title(commit)
                + fact(revert, List.of(commit.disclosed() ? "disclosed" : "not disclosed", release(commit)))
                + fact("words: ", Lists.transform(finding.reasons().words(), phrase -> '"' + phrase + '"'))
                + finding.reasons().lines().stream().map(FindingsText::line).collect(joining())
                + fact("files: ", Lists.transform(finding.reasons().files(), path -> path.replaceAll(".*/", "")))
                + fact("context: ", context.isEmpty() ? List.of() : List.of(context))
                + fact("issue: ", finding.issue().isEmpty() ? List.of() : List.of(issue))
                + finding.followUps().stream().map(FindingsText::followUp).collect(joining())
                + fact("reverted by: ", shortened(commit.revertedBy()))
                + fact("backports: ", shortened(finding.backports()));
    }

    private static String release(RankedCommit commit) {
        if (commit.tag().isEmpty()) {
            return "in no release";
        }
        String through = commit.releasedThrough();
        boolean itself = through.equals(commit.scored().commit());
        return "first in " + commit.tag() + (itself ? "" : " through " + through.substring(0, 10));
    }

    static String followUp(FollowUp followUp) {
        Judgement link = followUp.judgement();
        String evidence = link.gap() + " than " + link.fix().substring(0, 10) + ": " + link.evidence();
        return fact("completed by: ", List.of(Terminal.commit(link.child(), link.childSubject())))
                + fact("  ", List.of(link.howSure(), evidence))
                + fact("  WARNING: ", followUp.warning().stream().toList());
    }

    private static String line(Diffs.Line line) {
        String brief =
                line.toString().charAt(0) + " " + Text.shortened(line.text().strip(), 88);
        return fact("line:  ", List.of(brief));
    }

    static List<String> shortened(List<String> ids) {
        return Lists.transform(ids, id -> id.substring(0, 10));
    }

    /** An indented line; nothing if there are no values. */
    static String fact(String name, List<String> values) {
        return values.isEmpty() ? "" : " ".repeat(12) + name + Text.printable(String.join(", ", values)) + "\n";
    }
}
