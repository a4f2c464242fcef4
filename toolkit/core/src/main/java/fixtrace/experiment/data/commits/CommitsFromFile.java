package fixtrace.experiment.data.commits;

import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A user's own dataset from a file of labelled commits, which needs no clones. */
record CommitsFromFile(Path file, Optional<Path> issues) implements LabelledCommits {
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
