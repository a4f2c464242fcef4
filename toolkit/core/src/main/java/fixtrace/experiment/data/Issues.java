package fixtrace.experiment.data;

import fixtrace.experiment.Workspace;
import fixtrace.link.Corpus;
import fixtrace.source.file.IssueFiles;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The issues of a dataset. They are read only when a stage has to be computed from them. */
record Issues(String checksum, Supplier<Corpus> corpus) {
    static Issues of(Workspace workspace, Workspace.Input input) {
        return new Issues(
                input.checksum(),
                () -> workspace.loaded(
                        List.of("issues", input.checksum()),
                        () -> new Corpus(read(workspace, input).issues(), workspace.workers())));
    }

    /** What a user's files of issues lack, or hold in vain. An archive need not have it. */
    static List<String> warnings(Workspace workspace, Path path) {
        Workspace.Input input = workspace.input(path);
        Stage stage = Stage.of("issue warnings", 1, input.checksum());
        if (workspace.isArchive() && !workspace.store().isBundled(stage)) {
            return List.of();
        }
        return workspace
                .store()
                .list(stage, String.class, () -> read(workspace, input).warnings())
                .stream()
                .map(warning -> "In " + path.getFileName() + ", " + warning)
                .toList();
    }

    private static IssueFiles.Read read(Workspace workspace, Workspace.Input input) {
        return workspace.loaded(
                List.of("issue files", input.checksum()),
                () -> IssueFiles.read(input.files().get(), workspace.workers()));
    }
}
