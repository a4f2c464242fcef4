package fixtrace.source.git;

import fixtrace.model.FileRole;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Which files are a project's release notes. */
final class ReleaseNotes {
    private static final Pattern FOLDER = Pattern.compile("(?i)docs?");
    private static final Pattern NAME =
            Pattern.compile("(?i)changes|changelog|news|history|releases|release[-_ ]?notes");

    private ReleaseNotes() {}

    /** Their contents' ids, in the order of their paths. None if the clone lacks its trees. */
    static List<ObjectId> files(ObjectReader reader, ObjectId tree) throws IOException {
        List<ObjectId> files = new ArrayList<>();
        try (TreeWalk walk = new TreeWalk(reader)) {
            walk.addTree(tree);
            while (walk.next()) {
                boolean isFile = (walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
                if (isFile && isNotes(walk)) {
                    files.add(walk.getObjectId(0));
                } else if (walk.isSubtree()
                        && FOLDER.matcher(walk.getPathString()).matches()) {
                    walk.enterSubtree();
                }
            }
            return files;
        } catch (MissingObjectException treeless) {
            return List.of();
        }
    }

    private static boolean isNotes(TreeWalk file) {
        return NAME.matcher(file.getNameString()).lookingAt() && FileRole.of(file.getPathString()) != FileRole.SOURCE;
    }
}
