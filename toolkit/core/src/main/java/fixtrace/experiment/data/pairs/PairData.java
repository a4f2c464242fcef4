package fixtrace.experiment.data.pairs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.LabelledPairs.Labelled;
import fixtrace.experiment.data.Repositories;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.split.DisjointSets;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Finder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Pairs of commits in one workspace: first those to evaluate, then those that pull requests give to train on. */
final class PairData implements Dataset.Loaded {
    private final String name;
    private final LabelledPairs source;
    private final List<String> projects;
    private final List<Mining> mining;
    private final int evaluated;
    private final PairStages stages;
    private final List<Example> examples;
    private final int skipped;
    private final Map<String, GitRepository> clones = new LinkedHashMap<>();

    PairData(String name, LabelledPairs source, Workspace workspace) {
        this.name = name;
        this.source = source;
        List<Labelled> pairs = new ArrayList<>(source.pairs(workspace));
        this.evaluated = pairs.size();
        this.projects = pairs.stream().map(Labelled::project).distinct().toList();
        this.mining = Mining.of(projects, source, workspace);
        // A pair that is tested is never also trained on, whichever request it is in.
        Set<String> tested =
                pairs.stream().map(pair -> pair.fix() + pair.child()).collect(toSet());
        for (int i = 0; i < projects.size(); i++) {
            mining.get(i).labelled(projects.get(i)).stream()
                    .filter(pair -> !tested.contains(pair.fix() + pair.child()))
                    .forEach(pairs::add);
        }
        this.stages = new PairStages(workspace, source, pairs);
        List<PairStages.Facts> facts = stages.facts();
        this.skipped = facts.stream()
                .limit(evaluated)
                .mapToInt(PairStages.Facts::skipped)
                .sum();
        // A project with a fixed head may come from the bundle, and a result must not depend on whether its clone is
        // here.
        projects.stream()
                .filter(project -> !workspace.isArchive()
                        && source.head(workspace, project).isEmpty())
                .forEach(project -> clones.put(project, source.repository(workspace, project)));
        this.examples = Repositories.joined(examples(pairs, facts), clones, workspace);
    }

    /** Pairs that share a commit are twins. */
    private static List<Example> examples(List<Labelled> pairs, List<PairStages.Facts> facts) {
        DisjointSets twins = new DisjointSets(pairs.size());
        Map<String, Integer> firstUse = new HashMap<>();
        for (int i = 0; i < pairs.size(); i++) {
            for (String id : List.of(pairs.get(i).fix(), pairs.get(i).child())) {
                twins.join(i, requireNonNullElse(firstUse.putIfAbsent(id, i), i));
            }
        }
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i++) {
            Labelled pair = pairs.get(i);
            List<String> ids = List.of(pair.fix(), pair.child());
            PairStages.Facts own = facts.get(i);
            String repo = pair.project();
            Set<String> tags = Set.copyOf(pair.tags());
            examples.add(new Example(repo, ids, repo, pair.label(), own.time(), own.size(), twins.first(i), tags));
        }
        return List.copyOf(examples);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Map<String, GitRepository> clones() {
        return clones;
    }

    @Override
    public List<Example> examples() {
        return examples;
    }

    @Override
    public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
        Map<String, ViewColumn> columns = stages.columns(Classifier.viewsOf(systems));
        Function<Part<View<?>>, ViewColumn> column = view -> requireNonNull(columns.get(view.key()));
        return Lists.transform(systems, system -> Lists.transform(system.get().views(), column::apply));
    }

    @Override
    public int[] evaluated(Part<Classifier> system) {
        return IntStream.range(0, evaluated).toArray();
    }

    @Override
    public int[] training(Part<Classifier> system, Fold fold) {
        if (!system.find(Finder.TRAIN_ON).equals(Optional.of("requests"))) {
            return fold.train();
        }
        Set<String> tested = Arrays.stream(fold.test())
                .mapToObj(row -> examples.get(row).project())
                .collect(toSet());
        Set<String> sizes = IntStream.rangeClosed(2, system.get(Finder.MAX_COMMITS))
                .mapToObj(Mining::sizeTag)
                .collect(toSet());
        return IntStream.range(evaluated, examples.size())
                .filter(row -> tested.contains(examples.get(row).project())
                        && sizes.containsAll(examples.get(row).tags()))
                .toArray();
    }

    @Override
    public List<Score> describe() {
        List<Score> scores = new ArrayList<>();
        Streams.forEachPair(projects.stream(), mining.stream(), (project, found) -> {
            Place place = Place.of(name, "").in(project);
            List<Example> own = examples.stream()
                    .limit(evaluated)
                    .filter(pair -> pair.repo().equals(project))
                    .toList();
            scores.add(new Score(place, "commits", found.commits()));
            scores.add(new Score(place, "bug-fixes", found.bugFixes()));
            scores.add(new Score(place, "merged", found.requests()));
            for (int i = 0; i < found.requestSizes().size(); i++) {
                scores.add(
                        new Score(place, "size-" + (i + 2), found.requestSizes().get(i)));
            }
            scores.add(new Score(place, "pairs", own.size()));
            scores.add(new Score(place, "supplementary", (double)
                    own.stream().filter(Example::label).count()));
        });
        return scores;
    }

    @Override
    public List<String> notes() {
        long positives =
                examples.stream().limit(evaluated).filter(Example::label).count();
        String counts = Text.format("%,d pairs of %d projects, ", evaluated, projects.size())
                + Text.format("%,d of them positive (%.1f%%)", positives, 100.0 * (double) positives / evaluated);
        String unread = Text.format(
                "In the pairs of %s, %,d changed files were binary, too large or missing, and gave no lines.",
                name, skipped);
        return skipped == 0 ? List.of(source.describe(counts)) : List.of(source.describe(counts), unread);
    }
}
