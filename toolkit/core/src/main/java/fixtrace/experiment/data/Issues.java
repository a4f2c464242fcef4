package fixtrace.experiment.data;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import fixtrace.experiment.Workspace;
import fixtrace.io.Checksums;
import fixtrace.link.Corpus;
import fixtrace.model.Issue;
import fixtrace.source.file.IssueFiles;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The issues of a dataset. They are read only when a stage has to be computed from them. */
public record Issues(String checksum, Supplier<Corpus> corpus) {
    /** Those of a file or folder, from {@link Workspace#input}. */
    public static Issues of(Workspace.Input input, Workspace workspace) {
        Supplier<Corpus> read = () -> new Corpus(read(workspace, input).issues(), workspace.workers());
        return new Issues(input.checksum(), () -> workspace.loaded(List.of("issues", input.checksum()), read));
    }

    public static Issues of(List<Issue> issues, Workspace workspace) {
        String checksum = issues.isEmpty() ? "none" : Checksums.of(issues.toString());
        return new Issues(checksum, Suppliers.memoize(() -> new Corpus(issues, workspace.workers())));
    }

    /** Those of a user's file or folder, or none. */
    public static Issues in(Optional<Path> path, Workspace workspace) {
        return path.isPresent() ? of(workspace.input(path.get()), workspace) : of(List.of(), workspace);
    }

    /** What a user's files of issues lack, or hold in vain. An archive need not have it. */
    public static List<String> warnings(Optional<Path> path, Workspace workspace) {
        if (path.isEmpty()) {
            return List.of();
        }
        Workspace.Input input = workspace.input(path.get());
        Stage stage = Stage.of("issue warnings", 1, input.checksum());
        if (workspace.archiveLacks(stage)) {
            return List.of();
        }
        Supplier<List<String>> read = () -> read(workspace, input).warnings();
        String where = "In " + path.get().getFileName() + ", ";
        return Lists.transform(workspace.store().list(stage, String.class, read), warning -> where + warning);
    }

    private static IssueFiles.Read read(Workspace workspace, Workspace.Input input) {
        Supplier<IssueFiles.Read> read = () -> IssueFiles.read(input.files().get(), workspace.workers());
        return workspace.loaded(List.of("issue files", input.checksum()), read);
    }
}
