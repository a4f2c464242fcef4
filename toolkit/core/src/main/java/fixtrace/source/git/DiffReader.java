package fixtrace.source.git;

import fixtrace.io.Checksums;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.api.errors.CanceledException;
import org.eclipse.jgit.diff.DiffConfig;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.DiffEntry.Side;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RenameDetector;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.eclipse.jgit.util.RawParseUtils;
import org.jspecify.annotations.Nullable;

/** Reads commits with their changes. It keeps its caches from commit to commit, and is for one thread at a time. */
final class DiffReader implements AutoCloseable {
    private static final int MAX_COMMIT_BYTES = 32 << 20;
    private static final int MAX_RENAME_CANDIDATES = 200;

    private final String name;
    private final ObjectReader reader;
    private final Blobs blobs;
    private final Set<ObjectId> shallow;
    private long budget;

    /** What the last {@link #read} left out. */
    final List<Skip> skipped = new ArrayList<>();

    DiffReader(String name, Repository repository) throws IOException {
        this.name = name;
        this.reader = repository.newObjectReader();
        this.blobs = new Blobs(reader);
        this.shallow = reader.getShallowCommits();
    }

    Commit read(ObjectId id) throws IOException {
        skipped.clear();
        budget = MAX_COMMIT_BYTES;
        RevCommit commit = parse(id);
        List<FileChange> files = new ArrayList<>();
        for (DiffEntry entry : withRenames(entries(id, commit), MAX_RENAME_CANDIDATES)) {
            files.add(change(entry));
        }
        return new Commit(name, id.name(), commit.getFullMessage().strip(), time(commit), author(commit), files);
    }

    private static String author(RevCommit commit) {
        PersonIdent author = commit.getAuthorIdent();
        return author == null
                ? ""
                : Checksums.of(author.getEmailAddress().toLowerCase(Locale.ROOT))
                        .substring(0, 8);
    }

    ChangedFiles changedFiles(ObjectId id) throws IOException {
        RevCommit commit = parse(id);
        Map<String, ChangedFiles.Versions> files = new LinkedHashMap<>();
        for (DiffEntry entry : entries(id, commit)) {
            files.put(path(entry), new ChangedFiles.Versions(contents(entry, Side.OLD), contents(entry, Side.NEW)));
        }
        return new ChangedFiles(author(commit), commit.getFullMessage().strip(), files);
    }

    List<String> paths(ObjectId id, int folders) throws IOException {
        List<String> paths = new ArrayList<>();
        try (TreeWalk walk = new TreeWalk(reader)) {
            walk.addTree(parse(id).getTree());
            while (walk.next()) {
                if (!walk.isSubtree()) {
                    paths.add(walk.getPathString());
                } else if (walk.getDepth() < folders) {
                    walk.enterSubtree();
                }
            }
            return paths;
        } catch (MissingObjectException treeless) {
            return List.of();
        }
    }

    List<String> releaseNotes(ObjectId commit) throws IOException {
        List<String> lines = new ArrayList<>();
        for (ObjectId file : ReleaseNotes.files(reader, parse(commit).getTree())) {
            RawText text = blobs.read(file).lines();
            RawParseUtils.decode(text.getRawContent()).lines().forEach(lines::add);
        }
        return lines;
    }

    /** A submodule is none. */
    private static boolean isFile(DiffEntry entry, Side side) {
        return entry.getMode(side).getObjectType() == Constants.OBJ_BLOB;
    }

    private static String contents(DiffEntry entry, Side side) {
        return isFile(entry, side) ? entry.getId(side).name() : ChangedFiles.NO_FILE;
    }

    List<Hunk> hunks(ObjectId before, ObjectId after) throws IOException {
        Blobs.Blob older = blobs.read(before);
        Blobs.Blob newer = blobs.read(after);
        return older.skip().isPresent() || newer.skip().isPresent()
                ? List.of()
                : Hunks.between(older.lines(), newer.lines());
    }

    /** The ids of the files' versions before and after a commit, as far as the repository lacks them. */
    List<ObjectId> lackingVersions(ObjectId id) throws IOException {
        List<ObjectId> versions = new ArrayList<>();
        for (DiffEntry entry : entries(id, parse(id))) {
            for (Side side : Side.values()) {
                if (isFile(entry, side) && !reader.has(entry.getId(side).toObjectId())) {
                    versions.add(entry.getId(side).toObjectId());
                }
            }
        }
        return versions;
    }

    private static String path(DiffEntry entry) {
        return entry.getChangeType() == DiffEntry.ChangeType.DELETE ? entry.getOldPath() : entry.getNewPath();
    }

    static Instant time(RevCommit commit) {
        PersonIdent author = commit.getAuthorIdent();
        return author == null ? Instant.ofEpochSecond(commit.getCommitTime()) : author.getWhenAsInstant();
    }

    private RevCommit parse(ObjectId id) throws IOException {
        return RevCommit.parse(reader.open(id, Constants.OBJ_COMMIT).getCachedBytes(Integer.MAX_VALUE));
    }

    private List<DiffEntry> entries(ObjectId id, RevCommit commit) throws IOException {
        if (shallow.contains(id)) {
            skipped.add(Skip.SHALLOW);
            return List.of();
        }
        try (TreeWalk walk = new TreeWalk(reader)) {
            if (commit.getParentCount() == 0) {
                walk.addTree(new EmptyTreeIterator());
            } else {
                walk.addTree(parse(commit.getParent(0)).getTree());
            }
            walk.addTree(commit.getTree());
            walk.setFilter(TreeFilter.ANY_DIFF);
            walk.setRecursive(true);
            return DiffEntry.scan(walk);
        } catch (MissingObjectException treeless) {
            skipped.add(Skip.MISSING);
            return List.of();
        }
    }

    private List<DiffEntry> withRenames(List<DiffEntry> entries, int candidates) throws IOException {
        var renames = new RenameDetector(reader, new Config().get(DiffConfig.KEY));
        renames.setRenameLimit(candidates);
        renames.setRenameScore(50);
        renames.setBigFileThreshold(Blobs.MAX_BYTES);
        renames.setSkipContentRenamesForBinaryFiles(true);
        renames.addAll(entries);
        try {
            return renames.compute(reader, NullProgressMonitor.INSTANCE);
        } catch (MissingObjectException blobless) {
            if (candidates < 0) {
                throw blobless;
            }
            return withRenames(entries, -1); // only those that need no contents
        } catch (CanceledException e) {
            throw new IllegalStateException(e);
        }
    }

    private FileChange change(DiffEntry entry) throws IOException {
        String path = path(entry);
        String oldPath = entry.getChangeType() == DiffEntry.ChangeType.ADD ? path : entry.getOldPath();
        RawText before = entry.getOldId().equals(entry.getNewId()) ? null : text(entry, Side.OLD);
        RawText after = before == null ? null : text(entry, Side.NEW);
        FileChange.Status status = switch (entry.getChangeType()) {
            case ADD, COPY -> FileChange.Status.ADDED;
            case DELETE -> FileChange.Status.DELETED;
            case RENAME -> FileChange.Status.RENAMED;
            case MODIFY -> FileChange.Status.MODIFIED;
        };
        return FileChange.of(
                path, oldPath, status, before == null || after == null ? List.of() : Hunks.between(before, after));
    }

    /** A file's text in a commit; empty if it has no such file, or if that is binary, too large or missing. */
    Optional<String> text(ObjectId commit, String path) throws IOException {
        try (TreeWalk walk = TreeWalk.forPath(reader, path, parse(commit).getTree())) {
            if (walk == null || walk.getFileMode().getObjectType() != Constants.OBJ_BLOB) {
                return Optional.empty();
            }
            Blobs.Blob blob = blobs.read(walk.getObjectId(0));
            return blob.skip().isPresent()
                    ? Optional.empty()
                    : Optional.of(RawParseUtils.decode(blob.lines().getRawContent()));
        }
    }

    /** One side of a change; null if it is skipped. */
    private @Nullable RawText text(DiffEntry entry, Side side) throws IOException {
        if (!isFile(entry, side)) {
            return Lines.NONE;
        }
        Blobs.Blob read = blobs.read(entry.getId(side).toObjectId());
        Optional<Skip> skip = read.bytes() > budget ? Optional.of(Skip.HUGE) : read.skip();
        skip.ifPresent(skipped::add);
        if (skip.isPresent()) {
            return null;
        }
        budget -= read.bytes();
        return read.lines();
    }

    @Override
    public void close() {
        reader.close();
    }
}
