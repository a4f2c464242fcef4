package fixtrace.experiment.facts;

import fixtrace.experiment.data.NamedFix;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Does a fix's own message disclose it, and that of as many other commits not? No label says which messages tell of a flaw, so
 * these are rates and neither should be 1: many fixes are silent, and some other commits are fixes.
 */
final class Disclosures implements Fact {
    @Override
    public List<Answer> check(History history, List<NamedFix> fixes) {
        List<String> plain = NamedFix.plainCommits(fixes);
        Set<String> named = new HashSet<>();
        for (NamedFix fix : fixes) {
            named.add(fix.commit());
            fix.twinOnHead().ifPresent(named::add);
        }
        // Ids are hashes, so the lowest are a random sample, and a longer history changes it little.
        List<Revision> others = history.revisions().stream()
                .filter(commit -> !commit.isMerge() && !named.contains(commit.id()))
                .sorted(Comparator.comparing(Revision::id))
                .limit(plain.size())
                .toList();

        List<Answer> answers = new ArrayList<>();
        plain.forEach(id -> answers.addAll(answers("fix-is-disclosed", history.revision(id), true)));
        others.forEach(other -> answers.addAll(answers("other-is-undisclosed", other, false)));
        return answers;
    }

    private static List<Answer> answers(String question, Revision commit, boolean expected) {
        boolean ours = Message.of(commit.message()).discloses();
        boolean hasId = commit.message().contains("CVE-") || commit.message().contains("GHSA-");
        String label = String.valueOf(expected);
        return List.of(
                new Answer(question, OURS, commit.id(), label, String.valueOf(ours), ours == expected),
                new Answer(question, "cve-or-ghsa", commit.id(), label, String.valueOf(hasId), hasId == expected));
    }
}
