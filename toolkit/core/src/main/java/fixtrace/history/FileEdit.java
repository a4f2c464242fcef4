package fixtrace.history;

import fixtrace.model.Commit;
import java.util.List;

/** Where a commit changes a file, without the text: enough to follow lines through it. */
public record FileEdit(String path, String oldPath, List<Span> spans) {
    public static List<FileEdit> of(Commit commit) {
        return commit.files().stream()
                .map(file -> new FileEdit(file.path(), file.oldPath(), Span.of(file.hunks())))
                .toList();
    }
}
