package fixtrace.experiment.task;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Repositories;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.Stage;
import fixtrace.work.Memo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One dataset to test on, followed by the rows of another to train on. Projects that both have are not trained on. */
final class Transfer implements Dataset.Loaded {
    private final Dataset.Loaded tested;
    private final Dataset.Loaded source;
    private final List<Example> examples;
    private final Set<String> shared;
    private final Memo joined = new Memo();

    Transfer(Dataset.Loaded tested, Dataset.Loaded source, Workspace workspace) {
        this.tested = tested;
        this.source = source;
        this.examples = new ArrayList<>(tested.examples());
        int offset = examples.size();
        for (Example row : source.examples()) {
            examples.add(row.withTwins(offset + row.twins()));
        }
        Lineages testedOn = Repositories.of(tested.examples(), tested.clones(), workspace);
        this.shared = Repositories.projectsAmong(source, testedOn, workspace);
    }

    @Override
    public Map<String, GitRepository> clones() {
        return tested.clones();
    }

    @Override
    public String name() {
        return tested.name();
    }

    @Override
    public Stage identity() {
        return Stage.of("transfer", 1, tested.identity(), source.identity(), shared);
    }

    @Override
    public List<Example> examples() {
        return examples;
    }

    @Override
    public List<Example> missed() {
        return tested.missed();
    }

    @Override
    public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
        return Streams.zip(
                        tested.columns(systems).stream(),
                        source.columns(systems).stream(),
                        (first, second) -> Streams.zip(first.stream(), second.stream(), this::join)
                                .toList())
                .toList();
    }

    private ViewColumn join(ViewColumn first, ViewColumn second) {
        var vectors = Iterables.concat(first.vectors(), second.vectors());
        return joined.get(List.of(first, second), () -> new ViewColumn(first.view(), Lists.newArrayList(vectors)));
    }

    @Override
    public int[] evaluated(Part<Classifier> system) {
        return tested.evaluated(system);
    }

    @Override
    public int[] training(Part<Classifier> system, Fold fold) {
        int[] usable = Arrays.stream(source.evaluated(system))
                .filter(row -> !shared.contains(source.examples().get(row).project()))
                .toArray();
        if (usable.length == 0) {
            throw new InputException("Every project of " + source.name() + " is also in " + name()
                    + ", so nothing is left to train on. Use one dataset, with the split holdout.");
        }
        return Arrays.stream(source.training(system, new Fold(usable, usable)))
                .map(row -> tested.examples().size() + row)
                .toArray();
    }

    @Override
    public Optional<Commit> commit(Example row) {
        return tested.commit(row);
    }

    @Override
    public List<Score> describe() {
        return tested.describe();
    }

    @Override
    public List<String> notes() {
        List<String> notes = Lists.newArrayList(Iterables.concat(tested.notes(), source.notes()));
        String without =
                shared.isEmpty() ? "" : ", without the projects that are also tested: " + String.join(", ", shared);
        notes.add("The systems are trained on " + source.name() + without + ".");
        return notes;
    }
}
