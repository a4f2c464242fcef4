package fixtrace.supbc;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.history.FileHistories;
import fixtrace.io.Columns;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import java.util.Set;
import tech.tablesaw.api.Table;

/**
 * A bug fix, and a later commit that may supplement it.
 *
 * @param fileHistories all that a view of pairs may know of the rest of the repository, whose messages can give labels away
 */
public record Pair(Change fix, Change child, FileHistories fileHistories) {
    private static final int MOST_NOUNS_SHOWN = 4;

    /** Of two commits alone. It is an error to ask such a pair for the histories of its files. */
    public static Pair of(Commit fix, Commit child) {
        return of(fix, child, (id, paths) -> {
            throw new InputException("This pair was made of two commits alone, so the histories of its files are"
                    + " unknown. Make it with Pair.in(repository, fix, child).");
        });
    }

    public static Pair of(Commit fix, Commit child, FileHistories fileHistories) {
        return new Pair(new Change(fix), new Change(child), fileHistories);
    }

    /** Reads the two commits. Their ids may be cut short. */
    public static Pair in(GitRepository repository, String fix, String child) {
        return of(repository.commit(fix), repository.commit(child), FileHistories.in(repository));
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
