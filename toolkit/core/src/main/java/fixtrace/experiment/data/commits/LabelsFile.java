package fixtrace.experiment.data.commits;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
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

/** The rows of a labels file whose commits can be read whole, and why the others cannot. The patches stay in the clones. */
final class LabelsFile {
    private static final int LISTED_IN_FULL = 1000;

    private final Path file;
    private final List<LabelledCommit> commits = new ArrayList<>();
    private final Map<String, GitRepository> repositories = new LinkedHashMap<>();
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

    LabelsFile(Path file, NamedClones clones, Workspace workspace) {
        this.file = file;
        List<CsvFile.Line> lines = CsvFile.read(file, "repo|repository", "commit", "label");
        lines.forEach(line -> line.flag("label"));
        // Repository by repository, since only the few that were read last are in memory.
        List<Found> found = new ArrayList<>();
        Multimaps.index(lines, line -> line.get("repo"))
                .values()
                .forEach(line -> find(line, clones).ifPresent(found::add));
        Map<String, Found> byKey = new LinkedHashMap<>();
        found.forEach(row -> byKey.put(row.key(), row));
        var stored = workspace.store().results(Stage.of("commit facts", 1), Codec.listsOf(Facts.class));
        SharedPass<Found> pass = new SharedPass<>(List.copyOf(byKey.keySet()));
        pass.fill(stored, row -> List.of(facts(row)));
        Function<String, Found> rowOf = key -> requireNonNull(byKey.get(key));
        pass.run(
                "reading commits",
                workspace.workers(),
                rowOf,
                key -> rowOf.apply(key).isWhole());
        found.sort(Comparator.comparingInt(row -> row.line().place().line()));
        Streams.forEachPair(
                found.stream(),
                stored.get(Lists.transform(found, Found::key)).stream(),
                (row, facts) -> add(row, facts.get(0)));
        if (commits.isEmpty()) {
            throw new InputException(file + ": no commit could be read. The first problem is on line "
                    + problems.firstKey() + ": " + problems.get(problems.firstKey()));
        }
    }

    private Optional<Found> find(CsvFile.Line line, NamedClones clones) {
        String repo = line.get("repo");
        try {
            String id = line.get("commit");
            if (!id.matches("[0-9a-fA-F]{4,40}")) {
                throw new InputException("'" + Locations.shown(id)
                        + "' is not a commit id. If a spreadsheet made it a number, format the column as text.");
            }
            NamedClones.Clone clone = clones.get(repo);
            return Optional.of(new Found(line, clone, clone.repository().resolve(id.toLowerCase(Locale.ROOT))));
        } catch (InputException e) {
            problems.put(line.place().line(), String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private static Facts facts(Found row) {
        Commit commit = row.read();
        boolean merge = row.source().repository().find(row.id() + "^2").isPresent()
                || !LabelledCommit.tagged(commit, Set.of()).isEmpty();
        return new Facts(
                commit.time(),
                commit.changedLines(),
                merge,
                row.isWhole() ? List.of() : row.source().repository().skipped(commit));
    }

    private void add(Found row, Facts facts) {
        CsvFile.Line line = row.line();
        if (!facts.unread().isEmpty()) {
            problems.put(
                    line.place().line(),
                    line.get("commit") + " has changes that cannot be read (" + Skip.describe(facts.unread()) + "). "
                            + String.join(" ", Skip.remedies(facts.unread())));
            return;
        }
        String repo = row.source().name();
        CsvFile.Line earlier = seen.putIfAbsent(LabelledCommit.key(repo, row.id()), line);
        if (earlier == null) {
            Set<String> tags = line.all("tag").stream()
                    .map(tag -> tag.toLowerCase(Locale.ROOT))
                    .collect(toCollection(HashSet::new));
            if (facts.merge()) {
                tags.add(LabelledCommit.MERGE);
            }
            String project = Locations.shown(line.optional("project")).toLowerCase(Locale.ROOT);
            repositories.putIfAbsent(repo, row.source().repository());
            boolean label = line.flag("label");
            commits.add(
                    new LabelledCommit(repo, row.id(), label, facts.time(), facts.size(), project, tags, row::read));
        } else if (earlier.flag("label") == line.flag("label")) {
            problems.put(
                    line.place().line(), "it repeats line " + earlier.place().line() + ".");
        } else {
            throw line.place()
                    .error("line " + earlier.place().line()
                            + " gives this commit the opposite label. Remove one of the two.");
        }
    }

    List<LabelledCommit> commits() {
        return commits;
    }

    Map<String, GitRepository> clones() {
        return repositories;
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
