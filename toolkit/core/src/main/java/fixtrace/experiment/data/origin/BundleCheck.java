package fixtrace.experiment.data.origin;

import com.google.common.primitives.Ints;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Hermes;
import fixtrace.learn.Example;
import fixtrace.learn.Row;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.supbc.SupBcFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Recomputes a sample of the bundle from the repositories, so that a reviewer can trace it to them. */
public final class BundleCheck {
    /** The SAP patches were cut by git's diff, and JGit's differs from it in a few commits. */
    public static final double LEAST_COSINE = 0.9;

    private BundleCheck() {}

    /** A row of the bundle against its recomputation. {@code cosine} is that of its least similar view. */
    public record Compared(String repo, String ids, boolean equal, double cosine) {}

    /** At most {@code count} commits and as many pairs, drawn by a seed from the repositories that have a clone. */
    public static List<Compared> sample(Workspace workspace, int count, long seed) {
        List<Compared> sample =
                compare(workspace, Datasets.sap(), Hermes.sabetta().part(), count, seed);
        sample.addAll(
                compare(workspace, Datasets.supplements(), SupBcFinder.paper(2).part(), count, seed));
        return sample;
    }

    private static List<Compared> compare(
            Workspace workspace, Part<Dataset> dataset, Part<Classifier> system, int count, long seed) {
        Dataset.Loaded data = dataset.get().load(workspace);
        List<ViewColumn> columns = data.columns(List.of(system)).get(0);
        List<Integer> rows =
                Ints.asList(IntStream.range(0, data.examples().size()).toArray());
        Collections.shuffle(rows, new Random(seed));
        Path clones = workspace.folders().clones();
        List<Compared> sample = new ArrayList<>();
        for (int row : rows) {
            Example example = data.examples().get(row);
            if (sample.size() < count && DataFiles.clone(clones, example.repo()).isPresent()) {
                GitRepository clone = workspace.clone(example.repo());
                if (example.ids().stream().allMatch(id -> clone.find(id).isPresent())) {
                    sample.add(compare(example, new Row(columns, row), clone, system.get()));
                }
            }
        }
        return sample;
    }

    private static Compared compare(Example example, Row bundled, GitRepository clone, Classifier system) {
        List<Commit> commits = example.ids().stream().map(clone::commit).toList();
        double least = 1;
        boolean equal = true;
        for (Part<View<?>> view : system.views()) {
            SparseVector stored = bundled.vector(view.name());
            Optional<SparseVector> fresh = CommitView.COMMITS.includes(view)
                    ? CommitView.COMMITS.of(view).vector(commits.get(0))
                    : PairView.PAIRS.of(view).vector(Pair.of(commits.get(0), commits.get(1)));
            if (!fresh.orElseThrow().equals(stored)) {
                equal = false;
                least = Math.min(
                        least, commits.size() > 1 ? 0 : fresh.get().scaledTo(1).dot(stored.scaledTo(1)));
            }
        }
        return new Compared(example.repo(), String.join(" ", example.ids()), equal, least);
    }
}
