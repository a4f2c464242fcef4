package fixtrace.history;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import fixtrace.model.FileChange;
import fixtrace.model.Revision;
import fixtrace.source.git.ChangedFiles;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** The commits that change each path, as {@code git log --follow --no-merges} lists them. */
final class FileLog {
    private final History history;

    /** Positions, newest first. */
    private final Map<String, IntList> changes = new HashMap<>();

    /** By a commit's position and the path that it gives a file. */
    private final Table<Integer, String, String> oldPaths = HashBasedTable.create();

    FileLog(History history) {
        this.history = history;
        history.revisions().stream().filter(commit -> !commit.isMerge()).forEach(this::add);
    }

    private void add(Revision commit) {
        int position = history.position(commit);
        ChangedFiles changed = history.changedFiles(commit.id());
        for (String path : changed.files().keySet()) {
            changes.computeIfAbsent(path, unused -> new IntArrayList(1)).add(position);
        }
        if (changed.mayRename()) {
            for (FileChange file : history.commit(commit.id()).files()) {
                if (!file.oldPath().equals(file.path())) {
                    oldPaths.put(position, file.path(), file.oldPath());
                }
            }
        }
    }

    /** The ancestors of a commit that changed the file which had a path just before it, newest first. */
    List<Revision> before(Revision commit, String path) {
        List<Revision> found = new ArrayList<>();
        IntPredicate reached = history.reachedBy(commit);
        int own = history.position(commit);
        for (int position : changes.getOrDefault(path, IntList.of())) {
            if (position != own && reached.test(position)) {
                Revision change = history.revisions().get(position);
                found.add(change);
                String oldPath = oldPaths.get(position, path);
                if (oldPath != null) {
                    found.addAll(before(change, oldPath));
                    break;
                }
            }
        }
        return found;
    }
}
