package fixtrace.supbc.later;

import static fixtrace.supbc.later.CommitTerms.Field.ADDED;
import static fixtrace.supbc.later.CommitTerms.Field.EDITED_NAMES;
import static fixtrace.supbc.later.CommitTerms.Field.FUNCTIONS;
import static fixtrace.supbc.later.CommitTerms.Field.ISSUES;
import static fixtrace.supbc.later.CommitTerms.Field.NAMES;
import static fixtrace.supbc.later.CommitTerms.Field.REMOVED;
import static fixtrace.supbc.later.CommitTerms.Field.SUBJECT;
import static fixtrace.supbc.later.CommitTerms.Field.WORDS;

import fixtrace.learn.Counts;
import fixtrace.supbc.later.Candidate.LaterCommit;
import java.util.function.Predicate;

/** The view {@code company}. Where a feature is being built, many commits are like each other, and few mend the same defect. */
final class Company {
    private Company() {}

    static Counts of(Candidate it) {
        CommitTerms fix = it.query.terms();
        CommitTerms later = it.item.terms();
        double near = rivals(it, "near", rival -> rival.contact().near() > 0);
        double rewriting = rivals(it, "rewriting", rival -> rival.contact().rewritten() > 0);
        double sharing = rivals(it, "sharing", rival -> !rival.sharedPaths().isEmpty());
        double sameDay =
                rivals(it, "day", rival -> rival.sameAuthor() && it.fix().daysUntil(rival.commit()) < 1);
        String area = Purposes.area(it.fix().subject());
        String laterArea = Purposes.area(it.later().subject());
        return Counts.of("near the fix", near)
                .add("rewriting the fix", rewriting)
                .add("sharing a file", sharing)
                .add("by the author on the day", sameDay)
                .add("commits in the window", it.query.window())
                .add("lines that the fix wrote", it.query.written())
                .add("issues", later.size(ISSUES))
                .add("fix issues", fix.size(ISSUES))
                .add("words that the subjects share", Likeness.SUBJECTS.shared(it.query, it.item))
                .add("share of its subject in the fix's message", later.shareIn(SUBJECT, fix, WORDS))
                .add("share of the fix's subject in its message", fix.shareIn(SUBJECT, later, WORDS))
                .add("share of its edited names in the fix", later.shareIn(EDITED_NAMES, fix, NAMES))
                .add("share of its removed lines from the fix", later.shareIn(REMOVED, fix, ADDED))
                .add("share of its functions in the fix", later.shareIn(FUNCTIONS, fix, FUNCTIONS))
                .add("same area", !area.isEmpty() && area.equals(laterArea) ? 1 : 0);
    }

    /** How many of the shortlist pass a test. */
    private static long rivals(Candidate it, String name, Predicate<LaterCommit> test) {
        return it.listed.once(
                name, () -> it.listed.shortlist().items().stream().filter(test).count());
    }
}
