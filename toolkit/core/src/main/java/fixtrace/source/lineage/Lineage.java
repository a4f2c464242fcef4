package fixtrace.source.lineage;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.CommitGraph;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a repository's history.
 *
 * @param roots its {@link GitRepository#roots roots}; none if no clone was seen
 * @param whole whether those are true roots, and not where a shallow clone was cut
 * @param commits the ids of some of its commits, such as those that a model learned from
 * @param graph the ids of all its commits, if a clone is at hand
 */
public record Lineage(
        String name,
        Set<String> roots,
        boolean whole,
        Set<String> commits,
        @JsonIgnore @Nullable Supplier<List<String>> graph) {
    /** Of the SAP data: Tomcat had a repository per release, and Vert.x moved to another owner. */
    private static final Map<String, Pattern> FAMILIES = Map.of(
            "apache/tomcat",
            Pattern.compile("(?i)apache/tomcat\\d*"),
            "eclipse/vert.x",
            Pattern.compile("(?i)eclipse(-vertx)?/vert\\.x"));

    public Lineage {
        roots = ImmutableSortedSet.copyOf(roots);
        commits = ImmutableSortedSet.copyOf(commits);
    }

    /** Of a repository that has no clone here. */
    public static Lineage of(String name, Set<String> commits) {
        return new Lineage(name, Set.of(), false, commits, null);
    }

    public static Lineage of(String name, GitRepository clone, Set<String> commits) {
        return new Lineage(name, clone.roots(), !clone.isShallow(), commits, clone::allIds);
    }

    /** Of a clone whose graph has been read already, to look others up in. */
    public static Lineage of(GitRepository clone, CommitGraph all) {
        List<String> ids = Lists.transform(all.revisions(), Revision::id);
        return new Lineage(clone.name(), Set.of(), !clone.isShallow(), Set.of(), () -> ids);
    }

    /** The project that a repository is known to be part of, whatever its history. */
    public static Optional<String> family(String name) {
        return FAMILIES.entrySet().stream()
                .filter(family -> family.getValue().matcher(name).matches())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Every id that it is known to have. It reads the graph. */
    Iterable<String> held() {
        return Iterables.concat(roots, commits, graph == null ? List.of() : graph.get());
    }

    /**
     * For two that have no known commit in common: whether their names must stand in for what is not known. Whole histories need no
     * names. A whole clone that lacks all of the other's commits may only be out of date, so the owner must agree too. Otherwise the last
     * name is enough, as it finds a fork.
     */
    boolean mayBe(Lineage other) {
        Optional<String> family = family(name);
        if (!name.equalsIgnoreCase(other.name) && family.isPresent() && family.equals(family(other.name))) {
            return true;
        }
        if (whole && other.whole) {
            return false;
        }
        int parts = wouldHold(other) || other.wouldHold(this) ? 2 : 1;
        return end(parts).equalsIgnoreCase(other.end(parts));
    }

    private boolean wouldHold(Lineage other) {
        return whole && graph != null && other.commits.stream().anyMatch(id -> id.length() >= Lineages.SHORTEST_START);
    }

    /** The last parts of its name, in which two underscores stand for a slash. */
    private String end(int parts) {
        List<String> all = List.of(
                Locations.shown(name).replaceFirst("(?i)(\\.git)?/*$", "").split("/|__", -1));
        return String.join("/", all.subList(Math.max(0, all.size() - parts), all.size()));
    }
}
