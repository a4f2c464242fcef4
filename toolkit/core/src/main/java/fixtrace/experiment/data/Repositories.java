package fixtrace.experiment.data;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.io.Checksums;
import fixtrace.learn.DisjointSets;
import fixtrace.learn.Example;
import fixtrace.plugin.Value;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.source.lineage.Lineage;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;

/** Which repositories of a dataset are one, and which are also elsewhere. An archive has no clones, so it keeps their answers. */
public final class Repositories {
    private Repositories() {}

    /** The repositories of some rows, each with its rows' commits. */
    public static Lineages of(List<Example> rows, Map<String, GitRepository> clones, Workspace workspace) {
        return of(rows, Example::ids, clones, workspace);
    }

    /** The same with only each row's commit or fix, and not its many candidates. That keeps a model's file small. */
    public static Lineages ofFirstIds(List<Example> rows, Map<String, GitRepository> clones, Workspace workspace) {
        return of(rows, row -> row.ids().subList(0, 1), clones, workspace);
    }

    private static Lineages of(
            List<Example> rows,
            Function<Example, List<String>> ids,
            Map<String, GitRepository> clones,
            Workspace workspace) {
        SetMultimap<String, String> commits =
                MultimapBuilder.treeKeys().hashSetValues().build();
        rows.forEach(row -> commits.putAll(row.repo(), ids.apply(row)));
        return new Lineages(workspace.workers().map("reading histories", List.copyOf(commits.keySet()), repo -> {
            GitRepository clone = clones.get(repo);
            return clone == null ? Lineage.of(repo, commits.get(repo)) : Lineage.of(repo, clone, commits.get(repo));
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
        Supplier<List<String>> alsoThere = () -> List.copyOf(own.alsoIn(others, workspace.workers()));
        Set<String> shared = Set.copyOf(kept(stage, readsClones, workspace, alsoThere));
        return rows.stream()
                .filter(row -> shared.contains(row.repo()))
                .map(Example::project)
                .collect(toCollection(TreeSet::new));
    }

    /**
     * Each commit's project. Repositories are joined if the user says so, or if they share history or a commit, as forks do. Where
     * no history is at hand, letter case does not count in their names. A project has the name that its first commit gives it.
     *
     * @param histories what {@link #histories} says
     * @param given the project that the data gives some repositories
     * @param setting the value of the dataset's setting {@code projects}
     */
    public static List<String> projects(
            List<String> repos,
            List<String> ids,
            Map<String, String> histories,
            Map<String, String> given,
            Value setting) {
        Map<String, String> named = new HashMap<>(given);
        setting.map().forEach((project, members) -> {
            for (Value member : members.list()) {
                String shown = Locations.shown(member.text());
                String earlier = named.put(member.child(shown).oneOf("repository", new TreeSet<>(repos)), project);
                if (earlier != null && !earlier.equalsIgnoreCase(project)) {
                    throw member.error(
                            shown + " is in the projects " + earlier + " and " + project + ". Keep it in one.");
                }
            }
        });
        DisjointSets joined = new DisjointSets(repos.size());
        joined.joinEqual(i -> histories.getOrDefault(repos.get(i), repos.get(i).toLowerCase(Locale.ROOT)));
        joined.joinEqual(i -> Lineage.family(repos.get(i)).orElse(""));
        joined.joinEqual(i -> named.getOrDefault(repos.get(i), "").toLowerCase(Locale.ROOT));
        joined.joinEqual(i -> ids.get(i).length() == 40 ? ids.get(i) : "");
        List<String> projects = new ArrayList<>();
        for (int i = 0; i < repos.size(); i++) {
            String first = repos.get(joined.first(i));
            projects.add(named.getOrDefault(first, Lineage.family(first).orElse(first)));
        }
        return projects;
    }

    /** For each of some repositories that has a clone, the first of them that it shares history with, directly or not. */
    public static Map<String, String> histories(
            List<String> repos, Map<String, GitRepository> clones, Workspace workspace) {
        List<String> names = repos.stream().distinct().toList();
        Stage stage = Stage.of("shared histories", 1, Checksums.of(repos.toString()));
        List<String> firsts = kept(stage, !clones.isEmpty(), workspace, () -> firsts(names, clones, workspace));
        Map<String, String> histories = new HashMap<>();
        Streams.forEachPair(names.stream(), firsts.stream(), histories::put);
        histories.values().removeIf(String::isEmpty);
        return histories;
    }

    /** Empty for one that has no clone. */
    private static List<String> firsts(List<String> names, Map<String, GitRepository> clones, Workspace workspace) {
        List<String> cloned = names.stream().filter(clones::containsKey).toList();
        List<GitRepository> own = cloned.stream().map(clones::get).toList();
        DisjointSets joined = new DisjointSets(own.size());
        if (own.size() > 1) {
            List<Set<String>> roots = workspace.workers().map("reading histories", own, GitRepository::roots);
            for (int holder = 0; holder < own.size(); holder++) {
                for (int i = 0; i < own.size(); i++) {
                    if (roots.get(i).stream().anyMatch(own.get(holder)::holds)) {
                        joined.join(holder, i);
                    }
                }
            }
        }
        return names.stream()
                .map(cloned::indexOf)
                .map(i -> i < 0 ? "" : cloned.get(joined.first(i)))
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
