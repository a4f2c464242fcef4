package fixtrace.experiment.data.origin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import fixtrace.io.AtomicFile;
import fixtrace.io.Json;
import fixtrace.io.Text;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.source.file.AuthorsFiles;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.web.ResumableFile;
import fixtrace.store.OutputFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;

/** Downloads what HERMES's authors published, or takes a local copy, and writes it into a folder of source data. */
public record AuthorsData(Path cache, Origins origins, ResumableFile downloader, Consumer<String> log) {
    /** A file in a Git repository, and its blob id there. */
    public record Blob(URI address, String id) {}

    /**
     * Where the files are.
     *
     * @param recovered the dataset with the links that they recovered for all commits
     * @param corpus a Zenodo record's address in its API
     */
    public record Origins(Blob dataset, Blob recovered, URI corpus) {
        public static final Origins PUBLISHED = new Origins(
                published("full_dataset_with_all_features.txt", "fea53d3d3545aeb7509847c4a4018d2e8d382d13"),
                published("sub_enhanced_dataset_th_100.txt.zip", "424d6b76dc8bee36ead2320cb02315eb67a1ee94"),
                URI.create("https://zenodo.org/api/records/5602211"));

        private static Blob published(String name, String id) {
            String commit = "https://raw.githubusercontent.com/soarsmu/HERMES/9b38eedd1f7fcc3321048cc25d15c38268e6fd0b";
            return new Blob(URI.create(commit + "/MSR2019/experiment/" + name), id);
        }
    }

    /** Their commits, the issues that those have, and which has which. */
    public void commits(Optional<Path> copy) {
        List<CommitFile.Entry> commits = dataset(copy.orElseGet(() -> fetch(origins.dataset())));
        OutputFile.write(target("sap-commits.jsonl.gz"), to -> CommitFile.write(commits, to), log);
        log.accept(commits.size() + " commits.");
    }

    /** The links that they recovered, with those issues. */
    public void links(Optional<Path> copy) {
        dataset(copy.orElseGet(() -> fetch(origins.recovered())));
    }

    /** Links are added to those of earlier imports, so that their order does not matter. */
    private List<CommitFile.Entry> dataset(Path file) {
        Path linksFile = target("authors-links.csv");
        Set<String> links = new LinkedHashSet<>(
                Files.exists(linksFile)
                        ? TextFile.read(linksFile, reader -> reader.lines().toList())
                        : List.of("repo,commit,issue"));
        List<CommitFile.Entry> commits = new ArrayList<>();
        addIssues(out -> AuthorsFiles.dataset(file, (entry, issues) -> {
            commits.add(entry);
            for (Issue issue : issues) {
                out.accept(issue);
                links.add(CSVFormat.RFC4180.format(
                        entry.commit().repo(), entry.commit().id(), issue.key()));
            }
        }));
        AtomicFile.write(linksFile, String.join("\n", links) + "\n");
        log.accept((links.size() - 1) + " links are in " + linksFile);
        return commits;
    }

    /** Their corpus of issues; a copy may be a file, an archive or a folder. */
    public void issues(Optional<Path> copy) {
        List<Path> files = copy.map(DataFiles::at).orElseGet(this::downloadCorpus);
        addIssues(out -> {
            AtomicInteger tickets = new AtomicInteger();
            for (Path file : files) {
                if (file.toString().matches(".*\\.(txt|zip)")) {
                    AuthorsFiles.tickets(file, out.andThen(ticket -> tickets.incrementAndGet()));
                } else {
                    log.accept("Left out " + file + ": only .txt files and .zip archives of them are read."
                            + " Unpack it, and import it with --from.");
                }
            }
            if (tickets.get() == 0) {
                throw new InputException(
                        "No ticket was found. The corpus is .txt files, each a JSON array; give one, a folder or a .zip of them.");
            }
        });
    }

    private void addIssues(Consumer<Consumer<Issue>> source) {
        Path file = target("issues/authors.jsonl.gz");
        log.accept(IssueFiles.merge(source, file) + " issues are in " + file);
    }

    @SuppressWarnings("deprecation") // SHA-1 is Git's
    private Path fetch(Blob blob) {
        Predicate<Path> isIt = file -> blob.id()
                .equals(hash(file, Hashing.sha1(), "blob " + file.toFile().length() + "\0"));
        return downloader.fetch(
                blob.address(), download(blob.address().getPath().replaceAll(".*/", "")), isIt);
    }

    @SuppressWarnings("deprecation") // MD5 is the checksum that Zenodo gives
    private List<Path> downloadCorpus() {
        Path record = downloader.fetch(
                origins.corpus(), download("record.json"), file -> json(file).has("files"));
        long bytes = Streams.stream(json(record).path("files"))
                .mapToLong(entry -> entry.path("size").asLong())
                .sum();
        log.accept(Text.format("The corpus is %,d MB.", bytes / 1_000_000));
        return Streams.stream(json(record).path("files"))
                .map(entry -> downloader.fetch(
                        origins.corpus().resolve(entry.at("/links/self").asText()),
                        download(entry.path("key").asText().replaceAll("[^\\w.-]|^\\.", "_")),
                        file -> entry.path("checksum").asText().equals("md5:" + hash(file, Hashing.md5(), ""))))
                .toList();
    }

    /** Always in the cache: a folder that the user named is theirs. */
    private Path target(String name) {
        return cache.resolve("data").resolve(name);
    }

    private Path download(String name) {
        return cache.resolve("downloads").resolve(name);
    }

    private static JsonNode json(Path file) {
        return TextFile.read(file, Json.MAPPER::readTree);
    }

    private static String hash(Path file, HashFunction function, String prefix) {
        ByteSource content = ByteSource.concat(ByteSource.wrap(prefix.getBytes(UTF_8)), MoreFiles.asByteSource(file));
        return Uncheck.apply(content::hash, function).toString();
    }
}
