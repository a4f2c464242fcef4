package fixtrace.experiment.data.commits;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.NamedClones;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.source.git.Skip;
import fixtrace.store.Codec;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The rows of a labels file whose commits can be read whole, and why the others cannot. The patches stay in the clones. */
final class LabelsFile {
    private static final int LISTED_IN_FULL = 1000;

    final List<LabelledCommit> commits = new ArrayList<>();
    final Map<String, GitRepository> clones = new LinkedHashMap<>();
    private final Path file;
    private final Map<String, CsvFile.Line> seen = new HashMap<>();
    private final SortedMap<Integer, String> problems = new TreeMap<>();

    /** A row whose commit exists. */
    private record Found(CsvFile.Line line, NamedClones.Clone source, String id) {
        String key() {
            return source.repository().gitFolder() + " " + id;
        }

        Commit read() {
            return source.repository().commitWithId(id).in(source.name());
        }

        boolean isWhole() {
            return source.repository().isWhole(id);
        }
    }

    /** @param unread what a better clone would have; empty for a whole commit */
    record Facts(Instant time, int size, boolean merge, List<Skip> unread) {}

    LabelsFile(Path file, NamedClones named, Workspace workspace) {
        this.file = file;
        List<CsvFile.Line> lines = CsvFile.read(file, "repo|repository", "commit", "label");
        lines.forEach(line -> line.flag("label"));
        // Repository by repository, since only the few that were read last are in memory.
        List<Found> found = new ArrayList<>();
        for (CsvFile.Line line : Multimaps.index(lines, own -> own.get("repo")).values()) {
            find(line, named).ifPresent(found::add);
        }
        Map<String, Found> byKey = new LinkedHashMap<>();
        found.forEach(row -> byKey.put(row.key(), row));
        var stored = workspace.store().results(Stage.of("commit facts", 1), Codec.listsOf(Facts.class));
        SharedPass<Found> pass = new SharedPass<>(List.copyOf(byKey.keySet()));
        pass.fill(stored, row -> List.of(facts(row)));
        Function<String, Found> rowOf = key -> requireNonNull(byKey.get(key));
        Predicate<String> lasting = key -> rowOf.apply(key).isWhole();
        pass.run("reading commits", workspace.workers(), rowOf, lasting);
        found.sort(Comparator.comparingInt(row -> row.line.place().line()));
        found.forEach(row -> add(row, stored.get(List.of(row.key())).get(0).get(0)));
        if (commits.isEmpty()) {
            throw new InputException(file + ": no commit could be read. The first problem is on line "
                    + problems.firstKey() + ": " + problems.get(problems.firstKey()));
        }
    }

    private Optional<Found> find(CsvFile.Line line, NamedClones named) {
        try {
            String id = line.get("commit");
            if (!id.matches("[0-9a-fA-F]{4,40}")) {
                throw new InputException("'" + Locations.shown(id)
                        + "' is not a commit id. If a spreadsheet made it a number, format the column as text.");
            }
            NamedClones.Clone clone = named.get(line.get("repo"));
            return Optional.of(new Found(line, clone, clone.repository().resolve(id.toLowerCase(Locale.ROOT))));
        } catch (InputException e) {
            problems.put(line.place().line(), String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private static Facts facts(Found row) {
        Commit commit = row.read();
        GitRepository repository = row.source.repository();
        boolean merge = repository.find(row.id + "^2").isPresent() || LabelledCommit.isMerge(commit);
        List<Skip> unread = row.isWhole() ? List.of() : repository.skipped(commit);
        return new Facts(commit.time(), commit.changedLines(), merge, unread);
    }

    private void add(Found row, Facts facts) {
        CsvFile.Line line = row.line();
        int number = line.place().line();
        if (!facts.unread.isEmpty()) {
            String problem = line.get("commit") + " has changes that cannot be read (" + Skip.describe(facts.unread);
            problems.put(number, problem + "). " + String.join(" ", Skip.remedies(facts.unread)));
            return;
        }
        String repo = row.source().name();
        CsvFile.Line earlier = seen.putIfAbsent(LabelledCommit.key(repo, row.id()), line);
        boolean label = line.flag("label");
        if (earlier == null) {
            Set<String> tags = new HashSet<>(Lists.transform(line.all("tag"), tag -> tag.toLowerCase(Locale.ROOT)));
            if (facts.merge()) {
                tags.add(LabelledCommit.MERGE);
            }
            String project = Locations.shown(line.optional("project")).toLowerCase(Locale.ROOT);
            clones.putIfAbsent(repo, row.source().repository());

            commits.add(new LabelledCommit(repo, row.id, label, facts.time, facts.size, project, tags, row::read));
            return;
        }
        String other = "line " + earlier.place().line();
        if (earlier.flag("label") != label) {
            throw line.place().error(other + " gives this commit the opposite label. Remove one of the two.");
        }
        problems.put(number, "it repeats " + other + ".");
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (var problem : Iterables.limit(problems.entrySet(), LISTED_IN_FULL)) {
            notes.add("Left out of " + file.getFileName() + ", line " + problem.getKey() + ": " + problem.getValue());
        }
        if (problems.size() > LISTED_IN_FULL) {
            notes.add((problems.size() - LISTED_IN_FULL) + " more rows were left out. Mend those above to see them.");
        }
        return notes;
    }
}
