package fixtrace.experiment.facts;

import fixtrace.experiment.data.NamedFix;
import fixtrace.history.History;
import fixtrace.model.Commit;
import fixtrace.text.ChangeKind;
import java.util.ArrayList;
import java.util.List;

/** Is a fix called code? Nearly all should be. The baseline asks whether it changes a source file that has no test's name. */
final class Kinds implements Fact {
    private static final String CODE = ChangeKind.CODE.label();

    @Override
    public List<Answer> check(History history, List<NamedFix> fixes) {
        List<Answer> answers = new ArrayList<>();
        for (String id : NamedFix.plainCommits(fixes)) {
            Commit commit = history.commit(id);
            boolean hasSource = commit.files().stream().anyMatch(file -> file.isSource() && !file.isTest());
            answers.add(answer(OURS, id, ChangeKind.of(commit).label()));
            answers.add(answer("source-file", id, hasSource ? CODE : "other"));
        }
        return answers;
    }

    private static Answer answer(String system, String id, String kind) {
        return new Answer("fix-is-code", system, id, CODE, kind, kind.equals(CODE));
    }
}
