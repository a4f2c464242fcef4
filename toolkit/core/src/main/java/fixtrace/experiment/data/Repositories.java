package fixtrace.experiment.data;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.io.Checksums;
import fixtrace.learn.Example;
import fixtrace.learn.split.DisjointSets;
import fixtrace.source.git.GitRepository;
import fixtrace.source.lineage.Lineage;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.Stage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Which repositories of a dataset are one, and which are also elsewhere. An archive has no clones, so it keeps their answers. */
public final class Repositories {
    private Repositories() {}

    public static Lineages of(Dataset.Loaded data, Workspace workspace) {
        return of(data.examples(), data.clones(), workspace);
    }

    /** The repositories of some rows, each with its rows' commits. */
    public static Lineages of(List<Example> rows, Map<String, GitRepository> clones, Workspace workspace) {
        Map<String, Set<String>> commits = new TreeMap<>();
        rows.forEach(row ->
                commits.computeIfAbsent(row.repo(), unused -> new HashSet<>()).addAll(row.ids()));
        return new Lineages(workspace.workers().map("reading histories", List.copyOf(commits.entrySet()), repo -> {
            GitRepository clone = clones.get(repo.getKey());
            return clone == null
                    ? Lineage.of(repo.getKey(), repo.getValue())
                    : Lineage.of(repo.getKey(), clone, repo.getValue());
        }));
    }

    public static Set<String> projectsAmong(Dataset.Loaded data, Lineages others, Workspace workspace) {
        return projectsAmong(data.examples(), data.clones(), others, workspace);
    }

    /** The projects of those rows whose repositories are among some others. */
    public static Set<String> projectsAmong(
            List<Example> rows, Map<String, GitRepository> clones, Lineages others, Workspace workspace) {
        if (others.all().isEmpty()) {
            return Set.of();
        }
        Lineages own = of(rows, clones, workspace);
        boolean readsClones = !clones.isEmpty() || others.all().stream().anyMatch(other -> other.graph() != null);
        Stage stage = Stage.of("shared repositories", 1, own.checksum(), others.checksum());
        Set<String> shared = Set.copyOf(
                kept(stage, readsClones, workspace, () -> List.copyOf(own.alsoIn(others, workspace.workers()))));
        return rows.stream()
                .filter(row -> shared.contains(row.repo()))
                .map(Example::project)
                .collect(toCollection(TreeSet::new));
    }

    /** For each of some repositories that has a clone, the first of them that it shares history with, directly or not. */
    public static Map<String, String> histories(
            List<String> repos, Map<String, GitRepository> clones, Workspace workspace) {
        List<String> names = repos.stream().distinct().toList();
        Stage stage = Stage.of("shared histories", 1, Checksums.of(repos.toString()));
        List<String> firsts = kept(stage, !clones.isEmpty(), workspace, () -> firsts(names, clones, workspace));
        Map<String, String> histories = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            if (!firsts.get(i).isEmpty()) {
                histories.put(names.get(i), firsts.get(i));
            }
        }
        return histories;
    }

    /** Empty for one that has no clone. */
    private static List<String> firsts(List<String> names, Map<String, GitRepository> clones, Workspace workspace) {
        List<GitRepository> own = names.stream().map(clones::get).toList();
        int[] cloned =
                IntStream.range(0, names.size()).filter(i -> own.get(i) != null).toArray();
        DisjointSets joined = new DisjointSets(names.size());
        if (cloned.length > 1) {
            List<Set<String>> roots = workspace
                    .workers()
                    .map(
                            "reading histories",
                            Ints.asList(cloned),
                            i -> own.get(i).roots());
            for (int holder : cloned) {
                for (int i = 0; i < cloned.length; i++) {
                    if (roots.get(i).stream().anyMatch(own.get(holder)::holds)) {
                        joined.join(holder, cloned[i]);
                    }
                }
            }
        }
        return IntStream.range(0, names.size())
                .mapToObj(i -> own.get(i) == null ? "" : names.get(joined.first(i)))
                .toList();
    }

    /** The rows, with the repositories that share history made one project. */
    public static List<Example> joined(List<Example> rows, Map<String, GitRepository> clones, Workspace workspace) {
        Map<String, String> histories = histories(Lists.transform(rows, Example::repo), clones, workspace);
        return rows.stream()
                .map(row -> row.inProject(histories.getOrDefault(row.repo(), row.project())))
                .toList();
    }

    /** An archive of an earlier release has no answers, and gets those that need no clone. */
    private static List<String> kept(
            Stage stage, boolean readsClones, Workspace workspace, Supplier<List<String>> answer) {
        return readsClones || workspace.store().isBundled(stage)
                ? workspace.store().list(stage.forOneRun(), String.class, answer)
                : answer.get();
    }
}
