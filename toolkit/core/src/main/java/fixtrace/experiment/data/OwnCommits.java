package fixtrace.experiment.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import fixtrace.experiment.Workspace;
import fixtrace.link.Corpus;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import fixtrace.store.Stage;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A user's own dataset: a CSV file of repositories, commits and labels, with the patches read from clones. */
final class OwnCommits {
    private static final int LISTED_IN_FULL = 1000;

    private final Workspace workspace;
    private final Path file;
    private final Path clones;
    private final List<CommitFile.Entry> entries = new ArrayList<>();
    private final Map<String, Set<String>> tags = new HashMap<>();
    private final Map<String, String> projects = new HashMap<>();
    private final Map<Object, String> spellings = new HashMap<>();
    private final Map<String, String> placeOfName = new HashMap<>();
    private final List<String> problems = new ArrayList<>();

    /** @param projects an archive need not have them */
    record Summary(
            String checksum,
            Map<String, Set<String>> tags,
            @Nullable Map<String, String> projects,
            List<String> notes) {}

    /** @param repository throws if it could not be opened */
    private record Clone(String name, Supplier<GitRepository> repository) {}

    private record Read(Optional<Commit> commit, String problem) {}

    private OwnCommits(Workspace workspace, Path file, Path clones) {
        this.workspace = workspace;
        this.file = file;
        this.clones = clones;
    }

    /** The commits are read on every run, and identified by what was read, since a clone can gain what it lacked. */
    static CommitData load(
            Workspace workspace,
            Path file,
            Optional<Path> clones,
            Optional<Path> issues,
            boolean linkedOnly,
            Value sameProject) {
        Path folder = clones.orElse(workspace.folders().clones());
        Supplier<OwnCommits> own = () -> workspace.loaded(
                List.of("own commits", file, folder), () -> new OwnCommits(workspace, file, folder).read());
        Stage stage = Stage.of(
                "own commits",
                1,
                workspace.nameOf(file),
                workspace.input(file).checksum(),
                clones.map(workspace::nameOf));
        Summary summary = workspace
                .store()
                .list(stage.forOneRun(), Summary.class, () -> List.of(own.get().summary()))
                .get(0);
        workspace.store().used("commits of " + workspace.nameOf(file), summary.checksum());
        List<String> notes = new ArrayList<>(summary.notes());
        issues.ifPresent(path -> notes.addAll(Issues.warnings(workspace, path)));
        Issues corpus = issues.map(path -> Issues.of(workspace, workspace.input(path)))
                .orElseGet(() -> new Issues("none", () -> new Corpus(List.of(), workspace.workers())));
        return new CommitData(
                workspace,
                new CommitSource(
                        MoreFiles.getNameWithoutExtension(file),
                        summary.checksum(),
                        () -> own.get().entries,
                        () -> corpus),
                linkedOnly,
                new Annotations(summary.tags(), requireNonNullElse(summary.projects(), Map.of()), notes),
                sameProject);
    }

    private Summary summary() {
        Hasher contents = Hashing.sha256().newHasher();
        entries.forEach(entry -> contents.putString(entry.toString(), UTF_8));
        return new Summary(contents.hash().toString(), tags, projects, notes());
    }

    private OwnCommits read() {
        List<CsvFile.Line> lines = CsvFile.read(file, "repo|repository", "commit", "label");
        lines.forEach(line -> line.flag("label"));
        Map<String, Clone> found =
                Maps.toMap(lines.stream().map(line -> line.get("repo")).iterator(), this::open);
        List<Read> read = workspace.workers().map("reading commits", lines, line -> {
            try {
                return read(requireNonNull(found.get(line.get("repo"))), line.get("commit"));
            } catch (InputException e) {
                return new Read(Optional.empty(), "line " + line.place().line() + ": " + e.getMessage());
            }
        });
        Map<String, CsvFile.Line> seen = new HashMap<>();
        Streams.forEachPair(
                lines.stream(),
                read.stream(),
                (line, row) -> row.commit()
                        .ifPresentOrElse(commit -> add(commit, line, seen), () -> problems.add(row.problem())));
        if (entries.isEmpty()) {
            throw new InputException(file + ": no commit could be read. The first problem is on " + problems.get(0));
        }
        return this;
    }

    private static Read read(Clone clone, String id) {
        if (!id.matches("[0-9a-fA-F]{4,40}")) {
            throw new InputException(
                    "'" + id + "' is not a commit id. If a spreadsheet made it a number, format the column as text.");
        }
        GitRepository repository = clone.repository().get();
        Commit commit = repository.commit(id.toLowerCase(Locale.ROOT));
        if (!repository.isWhole(commit.id())) {
            String unread = Skip.describe(repository.skipped(commit));
            throw new InputException(id + " has changes that cannot be read (" + unread + "). "
                    + String.join(" ", Skip.remedies(unread)));
        }
        return new Read(Optional.of(commit.in(clone.name())), "");
    }

    private void add(Commit commit, CsvFile.Line line, Map<String, CsvFile.Line> seen) {
        String key = CommitSource.key(commit.repo(), commit.id());
        addProject(commit.repo(), line);
        CsvFile.Line earlier = seen.putIfAbsent(key, line);
        if (earlier == null) {
            entries.add(new CommitFile.Entry(commit, Optional.of(line.flag("label")), true));
            line.all("tag")
                    .forEach(tag -> tags.computeIfAbsent(tag.toLowerCase(Locale.ROOT), unused -> new HashSet<>())
                            .add(key));
        } else if (earlier.flag("label") == line.flag("label")) {
            problems.add("line " + line.place().line() + ": it repeats line "
                    + earlier.place().line() + ".");
        } else {
            throw line.place()
                    .error("line " + earlier.place().line()
                            + " gives this commit the opposite label. Remove one of the two.");
        }
    }

    private void addProject(String repo, CsvFile.Line line) {
        String project = line.optional("project").toLowerCase(Locale.ROOT);
        if (!project.isEmpty()
                && !projects.computeIfAbsent(repo, unused -> project).equals(project)) {
            throw line.place()
                    .error(repo + " is in the project " + projects.get(repo)
                            + " on an earlier line. Give a repository one project.");
        }
    }

    /**
     * A repository has one name however the rows spell it, or its twins would go unnoticed: its origin's, or else the first
     * spelling, in the letter case of its folder. If another host has a repository of that name, it gets its own host too.
     */
    private Clone open(String written) {
        String repo = GitRepository.isUrl(written)
                ? spellings.computeIfAbsent(written.toLowerCase(Locale.ROOT), unused -> written)
                : written;
        try {
            Optional<Path> folder = folder(repo);
            GitRepository repository = workspace.loaded(
                    List.of("clone", folder.map(Path::toString).orElse(repo)),
                    () -> folder.map(GitRepository::open).orElseGet(() -> GitRepository.open(repo)));
            String name = repository.name().contains("/")
                    ? repository.name()
                    : spellings.computeIfAbsent(
                            repository.gitFolder(),
                            unused -> folder.map(found -> speltAs(found, repo)).orElse(repo));
            boolean taken = repository.name().contains("/")
                    && !placeOfName
                            .computeIfAbsent(name, unused -> repository.place())
                            .equalsIgnoreCase(repository.place());
            return new Clone(taken ? repository.place() : name, () -> repository);
        } catch (InputException e) {
            return new Clone(repo, () -> {
                throw e;
            });
        }
    }

    private static String speltAs(Path folder, String repo) {
        String path = folder.toString().replace(File.separatorChar, '/');
        String end = path.substring(Math.max(0, path.length() - repo.length()));
        return end.equalsIgnoreCase(repo) ? end : repo.toLowerCase(Locale.ROOT);
    }

    /** In the clones by its full name, beside the file, or in the clones by its last part. Empty for a URL that has no clone. */
    private Optional<Path> folder(String repo) {
        String name = repo.replaceAll("(?i)(\\.git)?/*$", "").replaceAll(".*/", "");
        if (repo.contains("://")) {
            return DataFiles.folder(clones, name);
        }
        Optional<Path> beside = DataFiles.folder(file.resolveSibling(""), repo);
        return Optional.of((repo.startsWith(".")
                        ? beside
                        : DataFiles.folder(clones, repo).or(() -> beside).or(() -> DataFiles.folder(clones, name)))
                .orElseThrow(() -> new InputException("there is no clone of " + repo
                        + " beside the file or among the clones. Name their folder with 'clones', or give a URL.")));
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>(problems.stream()
                .limit(LISTED_IN_FULL)
                .map(problem -> "Left out of " + file.getFileName() + ", " + problem)
                .toList());
        if (problems.size() > LISTED_IN_FULL) {
            notes.add((problems.size() - LISTED_IN_FULL) + " more rows were left out. Mend those above to see them.");
        }
        return notes;
    }
}
