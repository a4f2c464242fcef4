package fixtrace.experiment.data.commits;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import fixtrace.io.Checksums;
import fixtrace.learn.SparseVector;
import fixtrace.learn.split.DisjointSets;
import fixtrace.learn.split.Twins;
import fixtrace.model.Commit;
import fixtrace.text.Message;
import java.util.List;
import java.util.Map;

/**
 * Finds the copies of one change among a dataset's commits. Commits of one project are twins if their patches are nearly
 * the same, if they have the same message and it is not trivial, or if they were cherry-picked from one commit or from
 * each other. Twins of twins are twins: for a split, joining too many is the safe mistake.
 */
final class CommitTwins {
    private static final int SHORT_ID = 7;

    private CommitTwins() {}

    /**
     * What a commit's message tells of its copies.
     *
     * @param message a hash of its gist; empty if it is trivial
     */
    record Kinship(String message, List<String> pickedFrom) {
        static final Kinship UNKNOWN = new Kinship("", List.of());

        static Kinship of(Commit commit) {
            String gist = Message.of(commit.message()).gist().orElse("");
            return new Kinship(
                    gist.isEmpty() ? "" : Checksums.of(gist).substring(0, 12),
                    Message.of(commit.message()).pickedFrom());
        }
    }

    /** For each commit, the position of the first of its twins. */
    static int[] groups(List<String> ids, List<String> projects, List<SparseVector> patches, List<Kinship> kinships) {
        DisjointSets twins = new DisjointSets(ids.size());
        int[] byPatch = Twins.groups(patches, projects);
        twins.joinEqual(i -> Integer.toString(byPatch[i]));
        twins.joinEqual(i -> kinships.get(i).message().isEmpty()
                ? ""
                : projects.get(i) + " " + kinships.get(i).message());

        // Either id may be cut short, so they are compared by their starts.
        ListMultimap<String, Map.Entry<String, Integer>> named = ArrayListMultimap.create();
        for (int i = 0; i < ids.size(); i++) {
            for (String id :
                    Iterables.concat(List.of(ids.get(i)), kinships.get(i).pickedFrom())) {
                List<Map.Entry<String, Integer>> alike =
                        named.get(projects.get(i) + " " + Ascii.truncate(id, SHORT_ID, ""));
                for (Map.Entry<String, Integer> earlier : alike) {
                    if (id.startsWith(earlier.getKey()) || earlier.getKey().startsWith(id)) {
                        twins.join(i, earlier.getValue());
                    }
                }
                alike.add(Map.entry(id, i));
            }
        }
        return twins.groups();
    }
}
