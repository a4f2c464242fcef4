package fixtrace.experiment.data.later;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.query.Place;
import fixtrace.io.Checksums;
import fixtrace.io.Text;
import fixtrace.learn.Column;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.Locations;
import fixtrace.supbc.Finder;
import fixtrace.work.Memo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Fixes and their shortlists in one workspace. */
final class FollowUpData implements Dataset.Loaded {
    private final String name;
    private final List<RepositoryRows> repositories = new ArrayList<>();
    private final List<Example> examples = new ArrayList<>();
    private final Memo columns = new Memo();

    /** @param file where the pairs came from, if they are the user's */
    FollowUpData(String name, List<Known> known, double others, Optional<Path> file, Workspace workspace) {
        this.name = name;
        Map<String, Integer> firstRowOfFix = new HashMap<>();
        Multimaps.asMap(Multimaps.index(known, Known::repo)).forEach((repo, pairs) -> {
            String location = location(repo, file, workspace);
            RepositoryRows own = workspace.loaded(
                    List.of(List.copyOf(pairs), others), () -> open(location, pairs, others, file, workspace));
            repositories.add(own);
            String project = file.isPresent() ? own.name() : repo;
            for (RepositoryRows.Listed row : own.rows()) {
                int twins = firstRowOfFix.computeIfAbsent(row.fix(), unused -> examples.size());
                examples.add(new Example(
                        project,
                        List.of(row.fix(), row.later()),
                        project,
                        row.label(),
                        row.time(),
                        1,
                        twins,
                        row.tags()));
            }
        });
        workspace.store().used("pairs of " + name, Checksums.of(known.toString()));
    }

    private static RepositoryRows open(
            String location, List<Known> pairs, double others, Optional<Path> file, Workspace workspace) {
        try {
            return new RepositoryRows(location, pairs, others, workspace);
        } catch (InputException e) {
            throw file.isPresent() ? new InputException(file.get() + ": " + e.getMessage(), e) : e;
        }
    }

    private static String location(String repo, Optional<Path> file, Workspace workspace) {
        Optional<Path> folder = DataFiles.clone(workspace.folders().clones(), repo)
                .or(() -> file.flatMap(own -> DataFiles.folder(own.resolveSibling(""), repo)));
        if (folder.isEmpty() && !Locations.isUrl(repo)) {
            String remedy = file.isPresent()
                    ? "Give its path or URL."
                    : "Run './fixtrace data get " + (repo.contains("/") ? "follow-ups'." : "clones'.");
            throw new InputException("There is no clone of " + repo + " in "
                    + workspace.folders().clones() + ". " + remedy);
        }
        return folder.map(Path::toString).orElse(repo);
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
    public List<List<Column>> columns(List<Part<Classifier>> systems) {
        List<Part<View<?>>> views = Classifier.viewsOf(systems);
        List<List<List<Optional<SparseVector>>>> byRepository =
                repositories.stream().map(own -> own.vectors(views)).toList();
        Function<Part<View<?>>, Column> column = view -> columns.get(view.key(), () -> {
            List<Optional<SparseVector>> vectors = new ArrayList<>();
            byRepository.forEach(own -> vectors.addAll(own.get(views.indexOf(view))));
            return new Column(view.name(), vectors);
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
        long fixes = examples.stream().map(Example::twins).distinct().count();
        return List.of(Text.format(
                "The dataset %s has %,d candidates for %,d fixes in %d repositories. Of its %,d follow-ups, %,d are not on the shortlist, and count as missed.",
                name, examples.size() - unlisted, fixes, repositories.size(), known, unlisted));
    }
}
