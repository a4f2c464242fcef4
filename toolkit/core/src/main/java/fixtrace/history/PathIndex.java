package fixtrace.history;

import fixtrace.model.CommitGraph;
import fixtrace.model.Revision;
import fixtrace.source.git.ChangedFiles;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** The commits of a graph by the paths that they change. Unlike a {@link FileLog} it reads no file, and so follows no rename. */
final class PathIndex implements FileHistories {
    private final CommitGraph graph;
    private final Function<String, ChangedFiles> changedFiles;

    /** The positions of the commits that are in {@link #changes}, or are merges. */
    private final BitSet listed = new BitSet();

    private final Map<String, IntList> changes = new HashMap<>();

    PathIndex(CommitGraph graph, Function<String, ChangedFiles> changedFiles) {
        this.graph = graph;
        this.changedFiles = changedFiles;
    }

    boolean has(String id) {
        return graph.find(id).isPresent();
    }

    @Override
    public synchronized Set<String> changesBefore(String id, Collection<String> paths) {
        List<Revision> revisions = graph.revisions();
        int own = graph.position(graph.revision(id));
        IntPredicate reached = graph.reachedBy(graph.revision(id));
        for (int at = listed.nextClearBit(own + 1); at < revisions.size(); at = listed.nextClearBit(at + 1)) {
            if (reached.test(at)) {
                list(at);
            }
        }
        Set<String> found = new HashSet<>();
        for (String path : paths) {
            for (int position : changes.getOrDefault(path, IntList.of())) {
                if (position != own && reached.test(position)) {
                    found.add(revisions.get(position).id());
                }
            }
        }
        return found;
    }

    private void list(int position) {
        Revision commit = graph.revisions().get(position);
        if (!commit.isMerge()) {
            for (String path : changedFiles.apply(commit.id()).files().keySet()) {
                changes.computeIfAbsent(path, unused -> new IntArrayList(1)).add(position);
            }
        }
        listed.set(position);
    }
}
