package fixtrace.supbc;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.io.Columns;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import java.util.Set;
import tech.tablesaw.api.Table;

/** A bug fix, and a later commit that may supplement it. */
public record Pair(Change fix, Change child) {
    private static final int MOST_NOUNS_SHOWN = 4;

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
        return new Columns<>("Features", Lists.transform(SupBcFinder.FEATURES, View.KIND::named))
                .text("feature", Part::name)
                .number("value", this::value)
                .text("meaning", Part::description)
                .table();
    }

    private double value(Part<View<?>> feature) {
        return PairView.PAIRS.of(feature).vector(this).orElseThrow().sum();
    }

    /** What the two commits have in common, in words. */
    public String evidence() {
        int removes = Sets.intersection(fix.added(), child.removed()).size();
        int restores = Sets.intersection(fix.removed(), child.added()).size();
        int repeated = Sets.intersection(fix.added(), child.added()).size()
                + Sets.intersection(fix.removed(), child.removed()).size();
        Set<String> nouns = Sets.intersection(fix.nouns(), child.nouns());
        String mentioned = nouns.stream().sorted().limit(MOST_NOUNS_SHOWN).collect(joining(", "));
        return lines("removes", removes, "that the fix added")
                + lines("restores", restores, "that the fix removed")
                + lines("repeats", repeated, "of the fix")
                + (Features.isLocalChange(this) ? "changes lines near the fix; " : "")
                + (nouns.isEmpty() ? "" : "both mention " + mentioned + "; ")
                + (Features.d1(this) < 1 ? "under an hour apart" : (long) Features.d1(this) + " h apart");
    }

    private static String lines(String verb, int count, String which) {
        return count == 0 ? "" : verb + " " + count + (count == 1 ? " line " : " lines ") + which + "; ";
    }
}
