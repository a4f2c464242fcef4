package fixtrace.experiment.data.commits;

import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.experiment.data.NamedClones;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A user's own dataset: a CSV file of repositories, commits and labels, with the patches read from clones. */
record OwnCommits(Path labels, Optional<Path> clones, Optional<Path> issues) implements LabelledCommits {
    @Override
    public List<LabelledCommit> commits(Workspace workspace) {
        return read(workspace).commits;
    }

    @Override
    public Issues issues(Workspace workspace) {
        return Issues.in(issues, workspace);
    }

    @Override
    public Map<String, GitRepository> clones(Workspace workspace) {
        return read(workspace).clones;
    }

    /** It is made on every run, since a clone can gain what it lacked. A whole commit's id stands for its contents. */
    @Override
    public Optional<Summary> summary(Workspace workspace) {
        String name = workspace.nameOf(labels);
        Stage stage =
                Stage.of("own commits", 1, name, workspace.input(labels).checksum(), clones.map(workspace::nameOf));
        Supplier<Summary> read = () -> Summary.of(
                commits(workspace), LabelledCommit::id, read(workspace).notes());
        return Optional.of(Summary.forOneRun(name, stage, workspace, read).noting(Issues.warnings(issues, workspace)));
    }

    private LabelsFile read(Workspace workspace) {
        Path folder = clones.orElse(workspace.folders().clones());
        Supplier<LabelsFile> read = () -> new LabelsFile(labels, new NamedClones(workspace, folder, labels), workspace);
        return workspace.loaded(List.of("labels", labels, folder), read);
    }

    /** The same from a file of labelled commits, which needs no clones. */
    record FromFile(Path file, Optional<Path> issues) implements LabelledCommits {
        @Override
        public List<LabelledCommit> commits(Workspace workspace) {
            return LabelledCommit.read(workspace.input(file).file());
        }

        @Override
        public Issues issues(Workspace workspace) {
            return Issues.in(issues, workspace);
        }

        @Override
        public Optional<Summary> summary(Workspace workspace) {
            String checksum = workspace.input(file).checksum();
            Supplier<Summary> read = () -> Summary.of(ListedCommits.read(this, workspace), row -> checksum, List.of());
            Summary summary = workspace.store().one(Stage.of("commit file", 1, checksum), Summary.class, read);
            return Optional.of(summary.noting(Issues.warnings(issues, workspace)));
        }
    }
}
