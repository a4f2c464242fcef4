package fixtrace.report;

import static java.util.stream.Collectors.joining;

import fixtrace.io.Text;
import fixtrace.scan.Trace;
import fixtrace.scan.TracedAdvisory;
import fixtrace.scan.TracedAdvisory.Answer;
import fixtrace.scan.TracedAdvisory.WholeFix;
import java.util.List;

/** Traced advisories for the terminal: the best answer in full, and the others' titles. While the best is in doubt, two rivals have their evidence too. */
public final class TraceText {
    private static final int EXPLAINED_IN_DOUBT = 3;

    private TraceText() {}

    public static String of(Trace trace) {
        return trace.advisories().stream().map(TraceText::advisory).collect(joining("\n"));
    }

    private static String advisory(TracedAdvisory advisory) {
        StringBuilder text = new StringBuilder(
                Text.printable(advisory.id() + " in " + advisory.repo() + ": "
                                + advisory.verdict().words()) + "\n");
        List<Answer> answers = advisory.answers();
        for (int i = 0; i < answers.size(); i++) {
            Answer answer = answers.get(i);
            text.append(Text.format(
                    "%3d  %5.2f  %s\n",
                    i + 1, answer.score(), Terminal.commit(answer.commit(), advisory.subjectOf(answer.commit()))));
            if (answer.sure() || (!answers.get(0).sure() && i < EXPLAINED_IN_DOUBT)) {
                answer.evidence().forEach(sentence -> text.append(FindingsText.fact("", List.of(sentence))));
            }
            if (i == 0) {
                advisory.fix().ifPresent(fix -> text.append(whole(fix, answer.sure())));
                advisory.disagreements()
                        .forEach(it -> text.append(
                                FindingsText.fact("WARNING: the record disagrees with Git: ", List.of(it))));
            }
        }
        return text.toString();
    }

    private static String whole(WholeFix fix, boolean sure) {
        return FindingsText.fact(
                        sure ? "first fixed in: " : "first released in: ",
                        fix.fixedReleases().isEmpty() ? List.of("no final release") : fix.fixedReleases())
                + FindingsText.fact("backports: ", FindingsText.shortened(fix.backports()))
                + fix.followUps().stream().map(FindingsText::followUp).collect(joining())
                + FindingsText.fact("reverted by: ", FindingsText.shortened(fix.revertedBy()));
    }
}
