package fixtrace.experiment.data.commits;

import com.google.common.base.Suppliers;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.experiment.data.LabelledCommits.Summary;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.hermes.HistoryView;
import fixtrace.hermes.IssueView;
import fixtrace.learn.RowView;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.store.Stage;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Makes {@link LabelledCommits} a dataset that experiments can use. */
public record CommitDataset(String name, Part<Dataset> part, LabelledCommits source) implements Dataset {
    /** Give these to {@code Plugin.of}, and your dataset has them too. */
    public static final Setting<String> EVALUATED = Setting.choice(
            "commits", "evaluate all commits, or those that have an issue under a system's settings", "all", "linked");

    public static final Setting<Value> PROJECTS = Setting.free(
            "projects", Map.of(), "repositories that are one project, as in {shop: [acme/shop, acme/shop-lts]}");

    /** For a plug-in's factory. Results call the dataset by the part's name. */
    public CommitDataset(Part<Dataset> part, LabelledCommits source) {
        this(part.name(), part, source);
    }

    /** For a notebook: {@code Experiment.on(CommitDataset.of("mine", workspace -> commits))}. */
    public static Part<Dataset> of(String name, LabelledCommits source) {
        return Part.adHoc(Dataset.KIND, name, part -> new CommitDataset(part, source));
    }

    @Override
    public Kind<Classifier> systems() {
        return Detector.KIND;
    }

    @Override
    public List<ViewKind<?>> views() {
        return List.of(CommitView.COMMITS, HistoryView.HISTORIES, IssueView.ISSUES, RowView.ROWS);
    }

    @Override
    public LoadedCommits load(Workspace workspace) {
        Summary summary = source.summary(workspace).orElseGet(() -> summarised(workspace));
        var read = new ListedCommits(
                source, workspace, summary.checksum(), Suppliers.memoize(() -> source.issues(workspace)));
        return new LoadedCommits(name, part, read, summary);
    }

    /** The commits are read on every run and known by their contents, since nothing else tells whether they have changed. */
    private Summary summarised(Workspace workspace) {
        Supplier<Summary> read = () -> Summary.of(
                ListedCommits.read(source, workspace), row -> row.commit().get(), List.of());
        return Summary.forOneRun(name, Stage.of("summary", 1, workspace.keyOf(part)), workspace, read);
    }
}
