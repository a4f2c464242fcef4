package fixtrace.experiment.data.later;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.NamedClones;
import fixtrace.experiment.data.Repositories;
import fixtrace.io.Checksums;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.split.DisjointSets;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Finder;
import fixtrace.work.Memo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Fixes and their shortlists in one workspace. */
final class FollowUpData implements Dataset.Loaded {
    private final String name;
    private final List<RepositoryRows> repositories = new ArrayList<>();
    private final List<Example> examples;
    private final Map<String, GitRepository> clones = new LinkedHashMap<>();
    private final Memo columns = new Memo();
    private final List<String> gaps = new ArrayList<>();

    /** @param file where the pairs came from, if they are the user's */
    FollowUpData(String name, List<Known> known, Sampling sampling, Optional<Path> file, Workspace workspace) {
        this.name = name;
        List<RepositoryRows.Listed> rows = new ArrayList<>();
        List<String> projects = new ArrayList<>();
        NamedClones named = new NamedClones(workspace, workspace.folders().clones(), file.orElse(Path.of("")));
        Multimaps.asMap(Multimaps.index(known, Known::repo)).forEach((repo, pairs) -> {
            NamedClones.Clone clone =
                    file.isPresent() ? usersClone(repo, named, file.get()) : ourClone(repo, workspace);
            clones.putIfAbsent(clone.name(), clone.repository());
            RepositoryRows own = workspace.loaded(
                    List.of(List.copyOf(pairs), sampling),
                    () -> open(clone.location(), pairs, sampling, file, workspace));
            repositories.add(own);
            rows.addAll(own.rows());
            long partial = own.rows().stream().filter(row -> !row.whole()).count();
            if (partial > 0) {
                gaps.add(Text.format("%s (%,d)", clone.name(), partial));
            }
            projects.addAll(Collections.nCopies(rows.size() - projects.size(), clone.name()));
        });
        int[] twins = twins(rows);
        List<Example> apart = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            RepositoryRows.Listed row = rows.get(i);
            apart.add(new Example(
                    projects.get(i),
                    List.of(row.fix(), row.later()),
                    projects.get(i),
                    row.label(),
                    row.time(),
                    1,
                    twins[i],
                    row.tags()));
        }
        this.examples = file.isPresent() ? Repositories.joined(apart, clones, workspace) : apart;
        workspace.store().used("pairs of " + name, Checksums.of(known.toString()));
    }

    /** The rows of one fix are twins, and so are those of fixes that share a known follow-up or follow one another up. */
    private static int[] twins(List<RepositoryRows.Listed> rows) {
        DisjointSets twins = new DisjointSets(rows.size());
        Map<String, Integer> firstUse = new HashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            RepositoryRows.Listed row = rows.get(i);
            for (String id : row.label() ? List.of(row.fix(), row.later()) : List.of(row.fix())) {
                twins.join(i, requireNonNullElse(firstUse.putIfAbsent(id, i), i));
            }
        }
        return twins.groups();
    }

    private static RepositoryRows open(
            String location, List<Known> pairs, Sampling sampling, Optional<Path> file, Workspace workspace) {
        try {
            return new RepositoryRows(location, pairs, sampling, workspace);
        } catch (InputException e) {
            throw file.isPresent() ? new InputException(file.get() + ": " + e.getMessage(), e) : e;
        }
    }

    private static NamedClones.Clone usersClone(String repo, NamedClones named, Path file) {
        try {
            return named.get(repo);
        } catch (InputException e) {
            throw new InputException(file + ": " + e.getMessage(), e);
        }
    }

    private static NamedClones.Clone ourClone(String repo, Workspace workspace) {
        Path folder = DataFiles.clone(workspace.folders().clones(), repo)
                .orElseThrow(() -> new InputException("There is no clone of " + repo + " in "
                        + workspace.folders().clones() + ". Run './fixtrace data get "
                        + (repo.contains("/") ? "follow-ups'." : "clones'.")));
        return new NamedClones.Clone(repo, folder.toString(), workspace.clone(repo));
    }

    @Override
    public Map<String, GitRepository> clones() {
        return clones;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Example> examples() {
        return Collections.unmodifiableList(examples);
    }

    @Override
    public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
        List<Part<View<?>>> views = Classifier.viewsOf(systems);
        List<List<List<Optional<SparseVector>>>> byRepository =
                repositories.stream().map(own -> own.vectors(views)).toList();
        Function<Part<View<?>>, ViewColumn> column = view -> columns.get(view.key(), () -> {
            List<Optional<SparseVector>> vectors = new ArrayList<>();
            byRepository.forEach(own -> vectors.addAll(own.get(views.indexOf(view))));
            return new ViewColumn(view.name(), vectors);
        });
        return systems.stream()
                .map(system -> system.get().views().stream().map(column).toList())
                .toList();
    }

    @Override
    public int[] training(Part<Classifier> system, Fold fold) {
        if (system.find(Finder.TRAIN_ON).equals(Optional.of("requests"))) {
            throw system.error("the dataset " + name + " has no pull requests. Give " + system.name()
                    + " 'train-on: labels', and the task 'training: requests'.");
        }
        return Arrays.stream(fold.train())
                .filter(row -> !examples.get(row).tags().contains(FollowUps.UNLISTED))
                .toArray();
    }

    @Override
    public List<Score> describe() {
        List<Example> known = examples.stream().filter(Example::label).toList();
        Place place = Place.of(name, "");
        List<Score> scores = Lists.newArrayList(new Score(place, "follow-ups", known.size()));
        for (String band : List.of("child", "within-10", "within-100", "beyond-100", FollowUps.UNLISTED)) {
            scores.add(new Score(
                    place,
                    "share-" + band,
                    (double) known.stream()
                                    .filter(row -> row.tags().contains(band))
                                    .count()
                            / known.size()));
        }
        return scores;
    }

    @Override
    public List<String> notes() {
        long known = examples.stream().filter(Example::label).count();
        long unlisted = examples.stream()
                .filter(row -> row.tags().contains(FollowUps.UNLISTED))
                .count();
        long fixes = examples.stream().map(row -> row.ids().get(0)).distinct().count();
        List<String> notes = Lists.newArrayList(Text.format(
                "The dataset %s has %,d candidates for %,d fixes in %d repositories. Of its %,d follow-ups, %,d are not on the shortlist, and count as missed.",
                name, examples.size() - unlisted, fixes, repositories.size(), known, unlisted));
        if (!gaps.isEmpty()) {
            notes.add("Some candidates were measured without the lines of a file that the clone lacks: "
                    + String.join(", ", gaps) + ". Clone again without --filter.");
        }
        return notes;
    }
}
