package fixtrace.experiment.data.commits;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.IssueView;
import fixtrace.learn.Column;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.vector.VectorCodec;
import fixtrace.link.Corpus;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.plugin.Part;
import fixtrace.store.FormerViews;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.work.Memo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The counts of the views, for each of a dataset's commits. */
final class CommitColumns {
    private final Workspace workspace;
    private final CommitSource source;
    private final List<String> keys;
    private final Memo columns = new Memo();

    CommitColumns(CommitSource source, List<String> keys) {
        this.workspace = source.workspace();
        this.source = source;
        this.keys = keys;
    }

    /** Reads each commit once, for the stages of the pass and for all the views that still lack it. */
    void compute(SharedPass<Commit> pass, List<Part<View<?>>> views) {
        for (Part<View<?>> view : views) {
            if (view.get() instanceof CommitView ofCommit) {
                pass.fill(stored(view), ofCommit::vector);
            } else if (!(view.get() instanceof IssueView)) {
                throw view.error("the view '" + view.name()
                        + "' looks at neither commits nor issues, so a detector cannot use it");
            }
        }
        pass.run("counting", workspace.workers(), source::commit, key -> true);
    }

    /** Of a view of commits that has been computed. */
    Column ofCommits(Part<View<?>> view) {
        return columns.get(
                view.key(), () -> new Column(view.name(), stored(view).get(keys)));
    }

    private StageRows<Optional<SparseVector>> stored(Part<View<?>> view) {
        Stage stage = Stage.of(view.name() + " counts", 1, source.checksum(), view);
        boolean olderArchive = workspace.isArchive() && !workspace.store().isBundled(stage);
        return workspace.store().results(olderArchive ? FormerViews.inOlderArchive(stage) : stage, new VectorCodec());
    }

    /** For each commit, the sum of the counts of its linked issues. */
    Column ofIssues(Part<View<?>> view, List<List<String>> linked) {
        return columns.get(List.of(view.key(), linked), () -> {
            List<String> needed =
                    linked.stream().flatMap(List::stream).distinct().toList();
            Map<String, Optional<SparseVector>> byKey = new HashMap<>();
            Streams.forEachPair(needed.stream(), issueVectors(view, needed).stream(), byKey::put);
            List<Optional<SparseVector>> sums = new ArrayList<>();
            for (List<String> own : linked) {
                List<SparseVector> vectors =
                        own.stream().map(byKey::get).flatMap(Optional::stream).toList();
                sums.add(vectors.isEmpty() ? Optional.empty() : Optional.of(SparseVector.sum(vectors)));
            }
            return new Column(view.name(), sums);
        });
    }

    private List<Optional<SparseVector>> issueVectors(Part<View<?>> view, List<String> issueKeys) {
        Issues issues = source.issues().get();
        Stage stage = Stage.of(view.name() + " counts", 1, issues.checksum(), view);
        return workspace.store().results(stage, new VectorCodec()).get(issueKeys, missing -> {
            Corpus corpus = issues.corpus().get();
            IssueView ofIssue = (IssueView) view.get();
            List<Issue> lacking =
                    Lists.transform(missing, key -> corpus.find(key).orElseThrow());
            return workspace.workers().map(stage.name(), lacking, ofIssue::vector);
        });
    }
}
