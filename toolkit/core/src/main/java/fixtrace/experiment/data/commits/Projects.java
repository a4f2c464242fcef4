package fixtrace.experiment.data.commits;

import fixtrace.learn.split.DisjointSets;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Which repositories are one project. Letter case does not count in their names. */
public final class Projects {
    /** Of the SAP data: Tomcat had a repository per release, and Vert.x moved to another owner. */
    private static final Map<String, Pattern> KNOWN = Map.of(
            "apache/tomcat",
            Pattern.compile("(?i)apache/tomcat\\d*"),
            "eclipse/vert.x",
            Pattern.compile("(?i)eclipse(-vertx)?/vert\\.x"));

    private Projects() {}

    /** The project of a repository of which the user has said nothing: as a rule, the repository itself. */
    public static String of(String repo) {
        for (Map.Entry<String, Pattern> project : KNOWN.entrySet()) {
            if (project.getValue().matcher(repo).matches()) {
                return project.getKey();
            }
        }
        return repo;
    }

    /**
     * Each commit's project. Repositories are joined if the user or {@link #of(String)} says so, or if they share a commit,
     * as forks do. A project has the name that its first commit gives it.
     *
     * @param given the project that the data gives some repositories
     * @param setting the value of {@link CommitDataset#PROJECTS}
     */
    static List<String> of(List<String> repos, List<String> ids, Map<String, String> given, Value setting) {
        Map<String, String> named = new HashMap<>(given);
        setting.map().forEach((project, members) -> {
            for (Value member : members.list()) {
                String earlier = named.put(member.oneOf("repository", new TreeSet<>(repos)), project);
                if (earlier != null && !earlier.equalsIgnoreCase(project)) {
                    throw member.error(
                            member.text() + " is in the projects " + earlier + " and " + project + ". Keep it in one.");
                }
            }
        });
        DisjointSets joined = new DisjointSets(repos.size());
        joined.joinEqual(i -> of(repos.get(i)).toLowerCase(Locale.ROOT));
        joined.joinEqual(i -> named.getOrDefault(repos.get(i), "").toLowerCase(Locale.ROOT));
        joined.joinEqual(i -> ids.get(i).length() == 40 ? ids.get(i) : "");
        List<String> projects = new ArrayList<>();
        for (int i = 0; i < repos.size(); i++) {
            String first = repos.get(joined.first(i));
            projects.add(named.getOrDefault(first, of(first)));
        }
        return projects;
    }
}
