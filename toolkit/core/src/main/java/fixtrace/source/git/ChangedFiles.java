package fixtrace.source.git;

import java.util.Map;

/**
 * What a commit changes, as far as that shows without reading any file.
 *
 * @param author as in a {@code Commit}
 * @param files by path. A renamed file is there twice, as deleted and as added.
 */
public record ChangedFiles(String author, String message, Map<String, Versions> files) {
    /** The ids of a file's contents; all zeros where there is no file. */
    public record Versions(String before, String after) {}
}
