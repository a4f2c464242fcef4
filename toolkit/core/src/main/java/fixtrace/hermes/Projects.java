package fixtrace.hermes;

import fixtrace.learn.DisjointSets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
     * @param named the user's project for some repositories
     */
    public static List<String> of(List<String> repos, List<String> ids, Map<String, String> named) {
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
