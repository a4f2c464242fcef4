package fixtrace.source.lineage;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.io.Checksums;
import fixtrace.io.Json;
import fixtrace.model.InputException;
import fixtrace.source.git.Locations;
import fixtrace.work.Workers;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Some repositories, to look others up in. Two are the same if either has a root or a known commit of the other. */
public final class Lineages {
    /** An id that is cut shorter than this would fit some commit of a large history by chance. */
    static final int SHORTEST_START = 10;

    private static final int SHORTEST_ID = 7;

    private final List<Lineage> all;
    private final ListMultimap<String, String> namesById = ArrayListMultimap.create(0, 1);
    private final Set<Integer> cutLengths = new TreeSet<>();

    public Lineages(List<Lineage> all) {
        this.all = List.copyOf(all);
        for (Lineage lineage : all) {
            for (String id : Iterables.concat(lineage.roots(), lineage.commits())) {
                if (id.length() >= SHORTEST_ID) {
                    namesById.put(id.toLowerCase(Locale.ROOT), lineage.name());
                }
                if (id.length() >= SHORTEST_START && id.length() < 40) {
                    cutLengths.add(id.length());
                }
            }
        }
    }

    /** Those in a model's provenance. An older file has only their names, or nothing. */
    public static Lineages recordedIn(Map<String, Object> provenance) {
        try {
            if (provenance.containsKey("histories")) {
                return new Lineages(List.of(Json.MAPPER.convertValue(provenance.get("histories"), Lineage[].class)));
            }
            String[] names =
                    Json.MAPPER.convertValue(provenance.getOrDefault("repositories", List.of()), String[].class);
            return new Lineages(Lists.transform(List.of(names), name -> Lineage.of(Locations.shown(name), Set.of())));
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "The model's list of the repositories that it learned from is damaged. Give a file that 'train' wrote.",
                    e);
        }
    }

    /** What {@link #recordedIn} reads. */
    public Map<String, Object> record() {
        List<String> names = Lists.transform(all, Lineage::name);
        return Map.of("repositories", names, "histories", Json.MAPPER.convertValue(all, Object.class));
    }

    public List<Lineage> all() {
        return all;
    }

    /** It is the same with and without their clones. */
    public String checksum() {
        return Checksums.of(Lists.transform(all, lineage -> lineage.name() + lineage.commits())
                .toString());
    }

    /** The names of those whose root or known commit another repository has. */
    private Set<String> heldBy(Lineage other) {
        Set<String> names = new TreeSet<>();
        for (String written : namesById.isEmpty() ? List.<String>of() : other.held()) {
            String id = written.toLowerCase(Locale.ROOT);
            names.addAll(namesById.get(id));
            for (int length : cutLengths) {
                names.addAll(namesById.get(Ascii.truncate(id, length, "")));
            }
        }
        return names;
    }

    private List<String> namesakesOf(Lineage other) {
        return all.stream().filter(other::mayBe).map(Lineage::name).toList();
    }

    /** The names of those that are also among some others: by their history, or by their names where too little of that is known. */
    public Set<String> alsoIn(Lineages others, Workers workers) {
        Set<String> names = new TreeSet<>();
        String task = "comparing histories";
        workers.map(task, others.all, other -> Sets.union(heldBy(other), Set.copyOf(namesakesOf(other))))
                .forEach(names::addAll);
        workers.map(task, all, own -> others.heldBy(own).isEmpty() ? Set.<String>of() : Set.of(own.name()))
                .forEach(names::addAll);
        return names;
    }

    /** What a user must know before trusting a model that learned from these on a repository. */
    public Optional<String> warning(String model, Lineage repository) {
        Set<String> related = heldBy(repository);
        List<Lineage> withoutRoots = all.stream()
                .filter(lineage -> related.contains(lineage.name()))
                .map(lineage -> Lineage.of(lineage.name(), lineage.commits()))
                .toList();
        Set<String> learned = new Lineages(withoutRoots).heldBy(repository);
        if (!learned.isEmpty()) {
            return Optional.of(model + " learned from commits of " + repository.name() + " (as "
                    + String.join(", ", learned) + "). Expect less of it on a project that is new to it.");
        }
        // One template can also begin unrelated projects, as it does Go's x/ repositories.
        Collection<String> alike = related.isEmpty() ? namesakesOf(repository) : related;
        if (alike.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(model + " learned from " + String.join(", ", alike) + ", and " + repository.name()
                + " has the same " + (related.isEmpty() ? "name" : "first commit")
                + ". If they are one project, expect less of it on a new one.");
    }
}
