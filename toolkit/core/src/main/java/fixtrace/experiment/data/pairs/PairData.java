package fixtrace.experiment.data.pairs;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.learn.DisjointSets;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Finder;
import fixtrace.work.Memo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Any dataset of pairs, in one workspace.
 *
 * @param examples the rows of the batches in turn: first those to evaluate, then any that pull requests give to train on
 * @param firstMined where the latter begin; empty if the dataset does not look for pull requests
 */
record PairData(
        String name,
        List<Batch> batches,
        List<Example> examples,
        OptionalInt firstMined,
        List<Example> missed,
        Map<String, GitRepository> clones,
        List<Score> describe,
        List<String> notes,
        Workspace workspace)
        implements Dataset.Loaded {

    /** Rows that are read together. Each pass gets a new reader, so that what one holds is let go. */
    record Batch(List<Example> rows, Supplier<PairReader> reader) {}

    /**
     * The rows with their twins. Labelled pairs that share a commit are twins, and a fix's other candidates go with it.
     *
     * @param labelled the ids of each pair that has a label of its own, and is not merely on a shortlist
     */
    static List<Example> withTwins(List<Example> rows, List<List<String>> labelled) {
        List<List<String>> binding = new ArrayList<>();
        rows.forEach(row -> binding.add(row.ids().subList(0, 1)));
        binding.addAll(labelled);
        DisjointSets twins = new DisjointSets(binding.size());
        Map<String, Integer> firstUse = new HashMap<>();
        for (int i = 0; i < binding.size(); i++) {
            for (String id : binding.get(i)) {
                twins.join(i, requireNonNullElse(firstUse.putIfAbsent(id, i), i));
            }
        }
        return IntStream.range(0, rows.size())
                .mapToObj(i -> rows.get(i).withTwins(twins.first(i)))
                .toList();
    }

    @Override
    public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
        List<Part<View<?>>> views = Classifier.viewsOf(systems);
        List<List<ViewColumn>> ofBatches = batches.stream()
                .map(batch -> batch.reader().get().columns(views, batch.rows(), workspace))
                .toList();
        Memo joined = new Memo();
        Function<Part<View<?>>, ViewColumn> column = view -> joined.get(view.key(), () -> {
            List<Optional<SparseVector>> vectors = new ArrayList<>();
            ofBatches.forEach(own -> vectors.addAll(own.get(views.indexOf(view)).vectors()));
            return new ViewColumn(view.name(), vectors);
        });
        return systems.stream()
                .map(system -> system.get().views().stream().map(column).toList())
                .toList();
    }

    @Override
    public int[] evaluated(Part<Classifier> system) {
        return IntStream.range(0, firstMined.orElse(examples.size())).toArray();
    }

    @Override
    public int[] training(Part<Classifier> system, Fold fold) {
        if (!system.find(Finder.TRAIN_ON).equals(Optional.of("requests"))) {
            return fold.train();
        }
        int from = firstMined.orElseThrow(() -> system.error("the dataset " + name + " has no pull requests. Give "
                + system.name() + " 'train-on: labels', and the task 'training: requests'."));
        Set<String> tested = Arrays.stream(fold.test())
                .mapToObj(row -> examples.get(row).project())
                .collect(toSet());
        Set<String> sizes = IntStream.rangeClosed(2, system.get(Finder.MAX_COMMITS))
                .mapToObj(Mining::sizeTag)
                .collect(toSet());
        return IntStream.range(from, examples.size())
                .filter(row -> tested.contains(examples.get(row).project())
                        && sizes.containsAll(examples.get(row).tags()))
                .toArray();
    }
}
