package fixtrace.source.git;

import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jgit.lib.ObjectId;

/**
 * What a commit changes, as far as that shows without reading any file.
 *
 * @param author as in a {@code Commit}
 * @param files by path. A renamed file is there twice, as deleted and as added.
 */
public record ChangedFiles(String author, String message, Map<String, Versions> files) {
    /** The ids of a file's contents; all zeros where there is no file. */
    public record Versions(String before, String after) {}

    static final String NO_FILE = ObjectId.zeroId().name();

    /** Of a commit that is in no repository. Its id stands for the contents that it writes. */
    public static ChangedFiles of(Commit commit) {
        Map<String, Versions> files = new LinkedHashMap<>();
        for (FileChange file : commit.files()) {
            files.putIfAbsent(file.oldPath(), new Versions("", NO_FILE));
            files.put(file.path(), new Versions(file.oldPath().equals(file.path()) ? "" : NO_FILE, commit.id()));
        }
        return new ChangedFiles(commit.author(), commit.message(), files);
    }

    /** Whether it both deletes and adds files. */
    public boolean mayRename() {
        return files.values().stream().map(Versions::before).anyMatch(NO_FILE::equals)
                && files.values().stream().map(Versions::after).anyMatch(NO_FILE::equals);
    }
}
