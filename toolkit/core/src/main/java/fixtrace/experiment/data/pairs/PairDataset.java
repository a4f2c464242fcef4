package fixtrace.experiment.data.pairs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.LabelledPairs.Labelled;
import fixtrace.experiment.data.Repositories;
import fixtrace.history.FileHistories;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.model.Commit;
import fixtrace.plugin.Kind;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Codec;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.supbc.Finder;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.work.Memo;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Makes {@link LabelledPairs} a dataset that experiments can use. Results call it by its name. */
public record PairDataset(String name, LabelledPairs source) implements Dataset {
    /**
     * The time and the changed lines of a pair's second commit.
     *
     * @param skipped the changes of the two commits whose lines could not be read
     */
    record Facts(Instant time, int size, int skipped) {}

    @Override
    public Kind<Classifier> systems() {
        return Finder.KIND;
    }

    @Override
    public List<ViewKind<?>> views() {
        return List.of(PairView.PAIRS);
    }

    @Override
    public Loaded load(Workspace workspace) {
        List<Labelled> tested = source.pairs(workspace);
        List<String> projects =
                tested.stream().map(Labelled::project).distinct().toList();
        Map<String, Mining> mining = Mining.of(projects, source, workspace);
        List<Labelled> pairs = new ArrayList<>(tested);
        pairs.addAll(forTraining(mining, tested));

        Reader reader = new Reader(pairs, workspace);
        List<Facts> facts = reader.facts(pairs);
        List<Example> rows =
                Streams.zip(pairs.stream(), facts.stream(), PairDataset::row).toList();
        Map<String, GitRepository> clones = clones(projects, workspace);
        List<PairData.Batch> batches = List.of(new PairData.Batch(rows, () -> reader));
        List<Example> withTwins = PairData.withTwins(rows, Lists.transform(pairs, Labelled::ids));
        List<Example> examples = Repositories.joined(withTwins, clones, workspace);
        OptionalInt firstMined = OptionalInt.of(tested.size());
        List<Score> scores = describe(tested, mining);
        List<String> notes = notes(tested, projects.size(), facts.subList(0, tested.size()));
        return new PairData(name, batches, examples, firstMined, List.of(), clones, scores, notes, workspace);
    }

    /** The mined pairs. One that is tested is never also trained on, whichever request it is in. */
    private static List<Labelled> forTraining(Map<String, Mining> mining, List<Labelled> tested) {
        Set<List<String>> testedIds = tested.stream().map(Labelled::ids).collect(toSet());
        List<Labelled> mined = new ArrayList<>();
        mining.forEach((project, found) -> mined.addAll(found.labelled(project)));
        return mined.stream().filter(pair -> !testedIds.contains(pair.ids())).toList();
    }

    private static Example row(Labelled pair, Facts facts) {
        String repo = pair.project();
        return new Example(
                repo, pair.ids(), repo, pair.label(), facts.time(), facts.size(), 0, Set.copyOf(pair.tags()));
    }

    /** Not of a project with a fixed head. That may come from the bundle, and no result may depend on whether its clone is here. */
    private Map<String, GitRepository> clones(List<String> projects, Workspace workspace) {
        List<String> cloned = new ArrayList<>(projects);
        cloned.removeIf(project ->
                workspace.isArchive() || source.head(workspace, project).isPresent());
        return Maps.toMap(cloned, project -> source.repository(workspace, project));
    }

    private List<Score> describe(List<Labelled> tested, Map<String, Mining> mining) {
        List<Score> scores = new ArrayList<>();
        var byProject = Multimaps.index(tested, Labelled::project);
        mining.forEach((project, found) -> {
            Place place = Place.of(name, "").in(project);
            scores.addAll(found.scores(place));
            scores.add(new Score(place, "pairs", byProject.get(project).size()));
            scores.add(new Score(place, "supplementary", positives(byProject.get(project))));
        });
        return scores;
    }

    private List<String> notes(List<Labelled> tested, int projects, List<Facts> facts) {
        int positives = positives(tested);
        String counts = Text.format("%,d pairs of %d projects, ", tested.size(), projects)
                + Text.format("%,d of them positive (%.1f%%)", positives, 100.0 * positives / tested.size());
        int skipped = facts.stream().mapToInt(Facts::skipped).sum();
        String unread = Text.format(
                "In the pairs of %s, %,d changed files were binary, too large or missing, and gave no lines.",
                name, skipped);
        return skipped == 0 ? List.of(source.describe(counts)) : List.of(source.describe(counts), unread);
    }

    private static int positives(List<Labelled> pairs) {
        return (int) pairs.stream().filter(Labelled::label).count();
    }

    /** The pairs as their clones have them. A clone is opened only for a pair that is neither bundled nor cached. */
    private final class Reader implements PairReader {
        private final Workspace workspace;
        private final Map<String, Labelled> byKey = new HashMap<>();
        private final Memo repositories = new Memo();
        private final Memo fileHistories = new Memo();

        Reader(List<Labelled> pairs, Workspace workspace) {
            this.workspace = workspace;
            pairs.forEach(pair -> byKey.put(PairReader.key(pair.ids()), pair));
        }

        List<Facts> facts(List<Labelled> pairs) {
            List<String> keys =
                    pairs.stream().map(Labelled::ids).map(PairReader::key).toList();
            var stored = workspace.store().results(Stage.of("pairs", 1), Codec.listsOf(Facts.class));
            var byProject = Multimaps.index(keys, key -> labelled(key).project());
            SharedPass<String> pass = new SharedPass<>(List.copyOf(byProject.values()));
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
            Labelled pair = labelled(key);
            GitRepository repository = repository(key);
            FileHistories files = fileHistories.get(pair.project(), () -> FileHistories.in(repository));
            return Pair.of(repository.commit(pair.fix()), repository.commit(pair.child()), files);
        }

        /** What this clone lacks, a better one may have. */
        @Override
        public boolean isLasting(String key) {
            return labelled(key).ids().stream().allMatch(repository(key)::isWhole);
        }

        private Labelled labelled(String key) {
            return requireNonNull(byKey.get(key));
        }

        private GitRepository repository(String key) {
            String project = labelled(key).project();
            return repositories.get(project, () -> source.repository(workspace, project));
        }
    }
}
