package fixtrace.experiment.data.pairs;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.LabelledPairs.Labelled;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.vector.VectorCodec;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import fixtrace.store.Codec;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.work.Memo;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What is measured on pairs of commits. Commit ids name contents, so the pair alone identifies a result. */
final class PairStages {
    private final Workspace workspace;
    private final LabelledPairs source;
    private final Map<String, Labelled> pairs = new HashMap<>();
    private final List<String> keys;
    private final Memo repositories = new Memo();

    /** @param skipped the changes of the two commits whose lines could not be read */
    record Facts(Instant time, int size, int skipped) {}

    private record Read(Pair pair, GitRepository repository) {
        Facts facts() {
            Commit child = pair.child().commit();
            List<Skip> ofFix = repository.skipped(pair.fix().commit());
            return new Facts(
                    child.time(),
                    child.changedLines(),
                    ofFix.size() + repository.skipped(child).size());
        }
    }

    PairStages(Workspace workspace, LabelledPairs source, List<Labelled> pairs) {
        this.workspace = workspace;
        this.source = source;
        this.keys = pairs.stream().map(pair -> pair.fix() + " " + pair.child()).toList();
        Streams.forEachPair(keys.stream(), pairs.stream(), this.pairs::put);
    }

    List<Facts> facts() {
        var stored = workspace.store().results(Stage.of("pairs", 1), Codec.listsOf(Facts.class));
        SharedPass<Read> pass = pass();
        pass.fill(stored, read -> List.of(read.facts()));
        pass.run("reading pairs", workspace.workers(), this::read, this::isWhole);
        return Lists.transform(stored.get(keys), one -> one.get(0));
    }

    /** A column for each view, by the view's key. */
    Map<String, ViewColumn> columns(List<Part<View<?>>> views) {
        SharedPass<Read> pass = pass();
        for (Part<View<?>> view : views) {
            PairView ofPair = PairView.PAIRS.of(view);
            pass.fill(stored(view), view.blamed(ofPair::vector, Pair::ids).compose(Read::pair));
        }
        pass.run("measuring pairs", workspace.workers(), this::read, this::isWhole);
        Map<String, ViewColumn> columns = new HashMap<>();
        views.forEach(view -> columns.computeIfAbsent(
                view.key(), unused -> new ViewColumn(view.name(), stored(view).get(keys))));
        return columns;
    }

    /** Project by project, since only the few repositories that were read last are in memory. */
    private SharedPass<Read> pass() {
        return new SharedPass<>(List.copyOf(
                Multimaps.index(keys, key -> requireNonNull(pairs.get(key)).project())
                        .values()));
    }

    private Read read(String key) {
        Labelled ids = requireNonNull(pairs.get(key));
        GitRepository repository = repository(ids.project());
        return new Read(Pair.in(repository, ids.fix(), ids.child()), repository);
    }

    /** What this clone lacks, a better one may have, so such a pair is not cached. */
    private boolean isWhole(String key) {
        Labelled ids = requireNonNull(pairs.get(key));
        GitRepository repository = repository(ids.project());
        return repository.isWhole(ids.fix()) && repository.isWhole(ids.child());
    }

    private GitRepository repository(String project) {
        return repositories.get(project, () -> source.repository(workspace, project));
    }

    private StageRows<Optional<SparseVector>> stored(Part<View<?>> view) {
        return workspace.store().results(Stage.of("pair " + view.name(), 1, view), new VectorCodec());
    }
}
