package fixtrace.labels;

import fixtrace.history.History;
import fixtrace.io.Columns;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.later.Shortlists;
import fixtrace.text.Message.Declaration;
import java.util.ArrayList;
import java.util.List;
import tech.tablesaw.api.Table;

/** Makes labels of the follow-ups that a repository's own messages declare. */
public final class DeclaredFollowUps {
    private record Row(Revision fix, Revision later, Declaration.Kind kind) {}

    private DeclaredFollowUps() {}

    /**
     * A row for each commit that names an earlier bug fix within the shortlist's window.
     *
     * @param repo how the dataset will find the repository again
     */
    public static Table in(GitRepository repository, String repo, String revision) {
        String head = repository.resolve(revision);
        History history = History.of(repository, head);
        List<Row> rows = new ArrayList<>();
        for (Revision fix : history.revisions()) {
            for (History.Declared later : history.declaredFollowUps(fix.id())) {
                if (!fix.isMerge()
                        && Keywords.in(fix.subject())
                        && fix.daysUntil(later.commit()) <= Shortlists.WINDOW.toDays()) {
                    rows.add(new Row(fix, later.commit(), later.kind()));
                }
            }
        }
        return new Columns<>("Follow-ups", rows)
                .text("repo", row -> repo)
                .text("head", row -> head)
                .text("fix", row -> row.fix().id())
                .text("follow_up", row -> row.later().id())
                .text("kind", row -> row.kind().label())
                .number("days", row -> Math.round(100 * row.fix().daysUntil(row.later())) / 100.0)
                .flag(
                        "direct_child",
                        row -> row.later().parents().contains(row.fix().id()))
                .table();
    }
}
