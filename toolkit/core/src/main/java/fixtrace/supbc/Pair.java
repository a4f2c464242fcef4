package fixtrace.supbc;

import fixtrace.io.Columns;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import java.util.List;
import tech.tablesaw.api.Table;

/** A bug fix, and a later commit that may supplement it. */
public record Pair(Change fix, Change child) {
    public static Pair of(Commit fix, Commit child) {
        return new Pair(new Change(fix), new Change(child));
    }

    /** Reads the two commits. Their ids may be cut short. */
    public static Pair in(GitRepository repository, String fix, String child) {
        return of(repository.commit(fix), repository.commit(child));
    }

    public String ids() {
        return fix.commit().id() + " " + child.commit().id();
    }

    /** The paper's eight features. */
    public Table features() {
        List<Part<View<?>>> views =
                SupBcFinder.FEATURES.stream().map(View.KIND::named).toList();
        return new Columns<>("Features", views)
                .text("feature", Part::name)
                .number(
                        "value",
                        view -> PairView.PAIRS
                                .of(view)
                                .vector(this)
                                .orElseThrow()
                                .sum())
                .text("meaning", Part::description)
                .table();
    }
}
