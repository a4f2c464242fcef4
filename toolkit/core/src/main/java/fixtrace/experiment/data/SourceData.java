package fixtrace.experiment.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import fixtrace.experiment.Workspace;
import fixtrace.learn.Example;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.source.file.AuthorsFiles;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.file.TextFile;
import fixtrace.source.git.GitRepository;
import fixtrace.source.web.ResumableFile;
import fixtrace.store.AtomicFile;
import fixtrace.store.Json;
import fixtrace.work.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Fills the folders of source data for someone who has only the project. */
public record SourceData(Workspace workspace, Origins origins, Consumer<String> log) {
    private static final String DATASET = "full_dataset_with_all_features.txt";

    /**
     * Where things are fetched from.
     *
     * @param blob the dataset's Git blob id
     * @param corpus a Zenodo record's address in its API
     * @param repositories what goes before {@code owner/name}
     */
    public record Origins(URI dataset, String blob, URI corpus, String repositories) {
        public static final Origins PUBLISHED = new Origins(
                URI.create(
                        "https://raw.githubusercontent.com/soarsmu/HERMES/9b38eedd1f7fcc3321048cc25d15c38268e6fd0b/MSR2019/experiment/"
                                + DATASET),
                "fea53d3d3545aeb7509847c4a4018d2e8d382d13",
                URI.create("https://zenodo.org/api/records/5602211"),
                "https://github.com/");
    }

    /** The authors' commits with the issues that they name, downloaded or from a local copy. */
    public void commits(Optional<Path> copy) {
        AuthorsFiles.Records dataset = AuthorsFiles.dataset(copy.orElseGet(() -> ResumableFile.fetch(
                origins.dataset(),
                downloads().resolve(DATASET),
                file -> blobId(file).equals(origins.blob()),
                workspace.workers().progress())));
        CommitFile.write(dataset.commits(), target("sap-commits.jsonl.gz"));
        addIssues(dataset.issues());
        log.accept(dataset.commits().size() + " commits"
                + (dataset.unkeyed() == 0
                        ? "."
                        : "; " + dataset.unkeyed()
                                + " GitHub issues had no number to be matched to, and were left out."));
    }

    /** The same commits, read from their repositories by the ids in the bundle. One that cannot be read is kept without a patch. */
    public void rebuild() {
        List<CommitFile.Entry> entries = new ArrayList<>();
        Datasets.sap().get().load(workspace).examples().stream()
                .collect(groupingBy(Example::repo, TreeMap::new, toList()))
                .forEach((repo, examples) -> {
                    Optional<GitRepository> clone = clone(repo);
                    List<CommitFile.Entry> own = workspace.workers().map(repo, examples, example -> {
                        String id = example.ids().get(0);
                        Optional<Commit> commit = clone.filter(
                                        repository -> repository.find(id).isPresent())
                                .map(repository -> repository.commit(id).withoutLines());
                        return new CommitFile.Entry(
                                new Commit(
                                        repo,
                                        id,
                                        commit.map(Commit::message).orElse(""),
                                        example.time(),
                                        "",
                                        commit.map(Commit::files).orElse(List.of())),
                                Optional.of(example.label()),
                                commit.isPresent());
                    });
                    log.accept(repo + ": "
                            + own.stream().filter(CommitFile.Entry::hasPatch).count() + " of " + own.size()
                            + " commits");
                    entries.addAll(own);
                    clone.ifPresent(GitRepository::close);
                });
        if (entries.stream().noneMatch(CommitFile.Entry::hasPatch)) {
            throw new InputException("No repository could be read. Check the network.");
        }
        CommitFile.write(entries, target("sap-commits.jsonl.gz"));
        StringBuilder labels = new StringBuilder("repo,commit,label\n");
        for (CommitFile.Entry entry : entries) {
            labels.append(String.join(
                    ",",
                    entry.commit().repo(),
                    entry.commit().id(),
                    entry.label().orElseThrow() + "\n"));
        }
        AtomicFile.write(target("sap-labels.csv"), labels.toString());
        log.accept(
                "For a view that reads lines, use the dataset {use: own, labels: " + target("sap-labels.csv") + "}.");
    }

    private Optional<GitRepository> clone(String repo) {
        try {
            return Optional.of(GitRepository.openOrClone(
                    workspace.folders().clones().resolve(repo), origins.repositories() + repo));
        } catch (InputException e) {
            log.accept(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** The authors' corpus of issues, downloaded or from a local file, archive or folder. */
    public void issues(Optional<Path> copy) {
        List<Issue> issues = new ArrayList<>();
        for (Path file : copy.map(DataFiles::at).orElseGet(this::downloadCorpus)) {
            if (file.toString().endsWith(".zip")) {
                try (var archive = FileSystems.newFileSystem(file);
                        Stream<Path> entries = Files.walk(archive.getPath("/"))) {
                    entries.filter(entry -> entry.toString().endsWith(".txt")
                                    && !entry.getFileName().toString().startsWith("."))
                            .sorted()
                            .forEach(entry -> issues.addAll(TextFile.readPublished(entry, AuthorsFiles::tickets)));
                } catch (IOException e) {
                    throw new InputException(
                            "Cannot open the archive " + file + " (" + e.getMessage() + "). Get it again.", e);
                }
            } else if (file.toString().endsWith(".txt")) {
                issues.addAll(TextFile.readPublished(file, AuthorsFiles::tickets));
            } else {
                log.accept(
                        "Left out " + file
                                + ": only .txt files and .zip archives of them are read. Unpack it, and import it with --from.");
            }
        }
        if (issues.isEmpty()) {
            throw new InputException(
                    "No ticket was found. The corpus is .txt files, each a JSON array; give one, a folder or a .zip of them.");
        }
        addIssues(issues);
    }

    @SuppressWarnings("deprecation") // MD5 is the checksum that Zenodo gives
    private List<Path> downloadCorpus() {
        Progress progress = workspace.workers().progress();
        Path record = ResumableFile.fetch(
                origins.corpus(),
                downloads().resolve("record.json"),
                file -> json(file).has("files"),
                progress);
        return Streams.stream(json(record).path("files"))
                .map(entry -> ResumableFile.fetch(
                        origins.corpus().resolve(entry.at("/links/self").asText()),
                        downloads().resolve(entry.path("key").asText().replaceAll("[^\\w.-]|^\\.", "_")),
                        file -> entry.path("checksum").asText().equals("md5:" + hash(file, Hashing.md5(), "")),
                        progress))
                .toList();
    }

    /** Clones SupBCFinder's projects, and writes their list and our pair labels from the bundle. */
    public void clones() {
        List<PairProjects.Project> projects = new PairProjects(workspace).papers();
        for (PairProjects.Project project : projects) {
            log.accept("Cloning " + project.copy());
            try (GitRepository clone = GitRepository.openOrClone(
                    workspace.folders().clones().resolve(project.name()), origins.repositories() + project.copy())) {
                clone.resolve(project.head());
            }
        }
        AtomicFile.write(
                target("supplements/projects.csv"),
                projects.stream()
                        .map(project -> String.join(",", project.name(), project.copy(), project.head()))
                        .collect(joining("\n", "project,copy,head\n", "\n")));
        AtomicFile.write(
                target("supplements/pairs.csv"),
                PairLabels.ours(workspace).stream()
                        .map(pair -> String.join(
                                ",",
                                pair.project(),
                                pair.fix(),
                                pair.child(),
                                "" + pair.label(),
                                "" + pair.tags().contains("sure"),
                                pair.tags().stream()
                                        .filter(tag -> !tag.equals("sure"))
                                        .findFirst()
                                        .orElse("")))
                        .collect(joining("\n", "project,fix,child,supplementary,sure,kind\n", "\n")));
    }

    private void addIssues(List<Issue> issues) {
        Path file = target("issues/authors.jsonl.gz");
        Map<String, Issue> all = new LinkedHashMap<>();
        Stream.concat(
                        Files.exists(file)
                                ? IssueFiles.read(List.of(file), workspace.workers()).issues().stream()
                                : Stream.empty(),
                        issues.stream())
                .forEach(issue -> all.put(issue.key(), issue));
        IssueFiles.write(all.values(), file);
        log.accept(all.size() + " issues are in " + file);
    }

    /** Always in the cache: a folder that the user named is theirs. */
    private Path target(String name) {
        return workspace.folders().cache().resolve("data").resolve(name);
    }

    private Path downloads() {
        return workspace.folders().cache().resolve("downloads");
    }

    private static JsonNode json(Path file) {
        return TextFile.read(file, Json.MAPPER::readTree);
    }

    @SuppressWarnings("deprecation") // SHA-1 is Git's
    private static String blobId(Path file) {
        return hash(file, Hashing.sha1(), "blob " + file.toFile().length() + "\0");
    }

    private static String hash(Path file, HashFunction function, String prefix) {
        try {
            return ByteSource.concat(ByteSource.wrap(prefix.getBytes(UTF_8)), MoreFiles.asByteSource(file))
                    .hash(function)
                    .toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
