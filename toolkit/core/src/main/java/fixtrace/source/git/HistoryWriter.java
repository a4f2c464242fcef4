package fixtrace.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;

/** Builds a new bare repository in code: the example project, and histories for tests. Equal calls give equal ids. */
public final class HistoryWriter implements AutoCloseable {
    private final Repository repository;
    private final Map<String, Map<String, ObjectId>> trees = new HashMap<>();
    private Instant now = Instant.parse("2021-03-01T09:00:00Z");
    private String author = "Example";

    public HistoryWriter(Path folder) throws IOException {
        repository = Opener.create(folder);
        repository.updateRef(Constants.HEAD).link(Constants.R_HEADS + "main");
    }

    /** Moves the clock on. Each commit also takes a minute. */
    public HistoryWriter after(Duration pause) {
        now = now.plus(pause);
        return this;
    }

    public HistoryWriter by(String name) {
        author = name;
        return this;
    }

    /**
     * Writes a commit and returns its id. It has the files of its parents, where a later parent's win, and then the
     * given ones. An empty text deletes a file.
     */
    public String commit(String message, Map<String, String> files, String... parents) throws IOException {
        Map<String, ObjectId> tree = new TreeMap<>();
        Arrays.stream(parents).map(trees::get).forEach(tree::putAll);
        try (ObjectInserter inserter = repository.newObjectInserter()) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                if (file.getValue().isEmpty()) {
                    tree.remove(file.getKey());
                } else {
                    byte[] text = file.getValue().getBytes(UTF_8);
                    tree.put(file.getKey(), inserter.insert(Constants.OBJ_BLOB, text));
                }
            }
            now = now.plusSeconds(60);
            PersonIdent person =
                    new PersonIdent(author, author.toLowerCase(Locale.ROOT) + "@example.org", now, ZoneOffset.UTC);
            var commit = new CommitBuilder();
            commit.setTreeId(index(tree).writeTree(inserter));
            commit.setParentIds(Arrays.stream(parents).map(ObjectId::fromString).toList());
            commit.setAuthor(person);
            commit.setCommitter(person);
            commit.setMessage(message);
            String id = inserter.insert(commit).name();
            trees.put(id, tree);
            return id;
        }
    }

    private static DirCache index(Map<String, ObjectId> tree) {
        DirCache index = DirCache.newInCore();
        var builder = index.builder();
        tree.forEach((path, blob) -> {
            DirCacheEntry entry = new DirCacheEntry(path);
            entry.setFileMode(FileMode.REGULAR_FILE);
            entry.setObjectId(blob);
            builder.add(entry);
        });
        builder.finish();
        return index;
    }

    /** Points a branch at a commit. HEAD is the branch {@code main}. */
    public void branch(String name, String commit) throws IOException {
        point(Constants.R_HEADS + name, commit);
    }

    public void tag(String name, String commit) throws IOException {
        point(Constants.R_TAGS + name, commit);
    }

    private void point(String ref, String commit) throws IOException {
        var update = repository.updateRef(ref);
        update.setNewObjectId(ObjectId.fromString(commit));
        update.forceUpdate();
    }

    @Override
    public void close() {
        repository.close();
    }
}
