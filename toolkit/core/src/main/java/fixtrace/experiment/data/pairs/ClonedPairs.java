package fixtrace.experiment.data.pairs;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.LabelledPairs.Labelled;
import fixtrace.model.Commit;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Codec;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.supbc.Pair;
import fixtrace.work.Memo;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Labelled pairs as their clones have them. A clone is opened only for a pair that is neither bundled nor cached. */
final class ClonedPairs implements PairReader {
    private final Workspace workspace;
    private final LabelledPairs source;
    private final Map<String, Labelled> pairs = new HashMap<>();
    private final List<String> keys = new ArrayList<>();
    private final Memo repositories = new Memo();

    /**
     * The time and the changed lines of a pair's second commit.
     *
     * @param skipped the changes of the two commits whose lines could not be read
     */
    record Facts(Instant time, int size, int skipped) {}

    ClonedPairs(List<Labelled> labelled, LabelledPairs source, Workspace workspace) {
        this.workspace = workspace;
        this.source = source;
        for (Labelled pair : labelled) {
            keys.add(PairReader.key(pair.fix(), pair.child()));
            pairs.put(Iterables.getLast(keys), pair);
        }
    }

    /** Of each pair, in the order given. */
    List<Facts> facts() {
        var stored = workspace.store().results(Stage.of("pairs", 1), Codec.listsOf(Facts.class));
        SharedPass<String> pass = new SharedPass<>(List.copyOf(
                Multimaps.index(keys, key -> labelled(key).project()).values()));
        pass.fill(stored, key -> List.of(factsOf(key)));
        pass.run("reading pairs", workspace.workers(), key -> key, this::isLasting);
        return Lists.transform(stored.get(keys), one -> one.get(0));
    }

    private Facts factsOf(String key) {
        Pair pair = pair(key);
        Commit child = pair.child().commit();
        int skipped = repository(key).skipped(pair.fix().commit()).size()
                + repository(key).skipped(child).size();
        return new Facts(child.time(), child.changedLines(), skipped);
    }

    @Override
    public Pair pair(String key) {
        return Pair.in(repository(key), labelled(key).fix(), labelled(key).child());
    }

    /** What this clone lacks, a better one may have. */
    @Override
    public boolean isLasting(String key) {
        return repository(key).isWhole(labelled(key).fix())
                && repository(key).isWhole(labelled(key).child());
    }

    private Labelled labelled(String key) {
        return requireNonNull(pairs.get(key));
    }

    private GitRepository repository(String key) {
        String project = labelled(key).project();
        return repositories.get(project, () -> source.repository(workspace, project));
    }
}
