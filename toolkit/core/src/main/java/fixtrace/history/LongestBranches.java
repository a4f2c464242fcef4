package fixtrace.history;

import fixtrace.model.CommitGraph;
import fixtrace.model.Revision;
import java.util.List;

/** For each commit, the tip of the longest branch that has it. A branch is known by the graph alone, and needs no name. */
final class LongestBranches {
    private final CommitGraph graph;
    private final int[] tips;

    LongestBranches(CommitGraph graph) {
        this.graph = graph;
        List<Revision> newestFirst = graph.revisions();
        int[] depths = new int[newestFirst.size()];
        for (int at = depths.length - 1; at >= 0; at--) {
            for (Revision parent : graph.parents(newestFirst.get(at))) {
                depths[at] = Math.max(depths[at], depths[graph.position(parent)] + 1);
            }
        }
        tips = new int[depths.length];
        for (int at = 0; at < tips.length; at++) {
            tips[at] = at;
            for (Revision child : graph.children(newestFirst.get(at))) {
                int tip = tips[graph.position(child)];
                if (depths[tip] > depths[tips[at]]) {
                    tips[at] = tip;
                }
            }
        }
    }

    Revision tipAbove(Revision commit) {
        return graph.revisions().get(tips[graph.position(commit)]);
    }
}
