package fixtrace.experiment.data.commits;

import fixtrace.experiment.data.Repositories;
import fixtrace.learn.split.DisjointSets;
import fixtrace.plugin.Value;
import fixtrace.source.git.Locations;
import fixtrace.source.lineage.Lineage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;

/** Which repositories are one project. */
final class Projects {
    private Projects() {}

    /**
     * Each commit's project. Repositories are joined if the user says so, or if they share history or a commit, as forks do. Where
     * no history is at hand, letter case does not count in their names. A project has the name that its first commit gives it.
     *
     * @param histories what {@link Repositories#histories} says
     * @param given the project that the data gives some repositories
     * @param setting the value of {@link CommitDataset#PROJECTS}
     */
    static List<String> of(
            List<String> repos,
            List<String> ids,
            Map<String, String> histories,
            Map<String, String> given,
            Value setting) {
        Map<String, String> named = new HashMap<>(given);
        setting.map().forEach((project, members) -> {
            for (Value member : members.list()) {
                String earlier = named.put(
                        member.child(Locations.shown(member.text())).oneOf("repository", new TreeSet<>(repos)),
                        project);
                if (earlier != null && !earlier.equalsIgnoreCase(project)) {
                    throw member.error(Locations.shown(member.text()) + " is in the projects " + earlier + " and "
                            + project + ". Keep it in one.");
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
}
