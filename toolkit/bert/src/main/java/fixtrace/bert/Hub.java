package fixtrace.bert;

import com.google.common.util.concurrent.Uninterruptibles;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.FileLock;
import fixtrace.model.InputException;
import fixtrace.source.web.ResumableFile;
import fixtrace.source.web.Web;
import fixtrace.work.Progress;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.Response;

/**
 * Files of models on Hugging Face, kept in its standard cache so that other tools share them.
 *
 * @param variables the environment: HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME, HF_ENDPOINT, HF_TOKEN, HF_TOKEN_PATH and HF_HUB_OFFLINE
 */
record Hub(Map<String, String> variables, Progress progress) {
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*(/\\w[\\w.-]*)?");
    private static final String BRANCH = "main";

    /** A file of a model's main branch, from the cache if it is there; empty if the model has no such file. */
    Optional<Path> file(String model, String name) {
        if (!NAME.matcher(model).matches() || name.contains("..")) {
            throw new InputException("'" + model
                    + "' is neither a folder nor a Hugging Face name such as sentence-transformers/all-MiniLM-L6-v2.");
        }
        Path folder = cache().resolve("models--" + model.replace("/", "--"));
        try {
            if (!isSettled(folder, name)) {
                fetch(model, folder, name);
            }
            return Optional.of(snapshot(folder).resolve(name)).filter(Files::exists);
        } catch (IOException e) {
            throw new InputException(
                    "Cannot get " + name + " of " + model + ", and it is not in " + cache(),
                    e,
                    "Go online once, give a folder that holds the model, or use the linker 'fielded'. A private model needs HF_TOKEN.");
        }
    }

    /** Whether the cache has the file, or knows that the model has none. */
    private static boolean isSettled(Path folder, String name) throws IOException {
        return Files.exists(snapshot(folder).resolve(name))
                || Files.exists(
                        folder.resolve(".no_exist").resolve(revision(folder)).resolve(name));
    }

    /** Other tools do not always note what a model lacks. So without the hub, a cached model's files are taken to be all that it has. */
    private void fetch(String model, Path folder, String name) throws IOException {
        try {
            if (variable("HF_HUB_OFFLINE").orElse("").matches("(?i)1|on|yes|true")) {
                throw new IOException("HF_HUB_OFFLINE is set");
            }
            Path lock = cache().resolve(".locks").resolve(folder.getFileName()).resolve("fixtrace.lock");
            FileLock.holding(lock, () -> {
                if (!isSettled(folder, name)) {
                    download(model, folder, name);
                }
            });
        } catch (IOException e) {
            if (!Files.exists(snapshot(folder).resolve("model.safetensors"))) {
                throw e;
            }
        }
    }

    private void download(String model, Path folder, String name) throws IOException {
        String endpoint =
                variable("HF_ENDPOINT").orElse("https://huggingface.co").replaceAll("/$", "");
        URI address = URI.create(endpoint + "/" + model + "/resolve/" + revision(folder) + "/" + name);
        Path partial = Files.createDirectories(folder.resolve("blobs")).resolve(name.replace('/', '-') + ".partial");
        Web web = new Web(variables, (wait, reason) -> Uninterruptibles.sleepUninterruptibly(wait));
        Response response = new ResumableFile(web, progress)
                .resume(Web.request(address, token().map(token -> "Bearer " + token)), partial);

        String stated = header(response, "x-repo-commit").orElse("");
        String commit = stated.matches("[0-9a-f]{40}") ? stated : revision(folder);
        if (response.code() == 404) {
            if (!commit.equals(BRANCH)) {
                AtomicFile.write(folder.resolve(".no_exist").resolve(commit).resolve(name), "");
            }
            return;
        }
        // The tag of a large file is its SHA-256.
        String tag = header(response, "x-linked-etag").orElse("").replaceAll("^W/|\"", "");
        boolean isRight = tag.length() != 64 || tag.equals(Checksums.of(List.of(partial)));
        ResumableFile.finish(
                partial, isRight, folder.resolve("snapshots").resolve(commit).resolve(name));
        AtomicFile.write(folder.resolve("refs").resolve(BRANCH), commit);
    }

    /** A header of the response or of any redirect that led to it: a renamed model's first redirect has none. */
    private static Optional<String> header(Response last, String name) {
        return Stream.iterate(last, Objects::nonNull, Response::priorResponse)
                .flatMap(response -> response.headers(name).stream())
                .findFirst();
    }

    private static String revision(Path folder) throws IOException {
        Path ref = folder.resolve("refs").resolve(BRANCH);
        return Files.exists(ref) ? Files.readString(ref).strip() : BRANCH;
    }

    private static Path snapshot(Path folder) throws IOException {
        return folder.resolve("snapshots").resolve(revision(folder));
    }

    /** From the environment, or from where {@code hf auth login} saved it. */
    private Optional<String> token() throws IOException {
        Path saved = variable("HF_TOKEN_PATH").map(Path::of).orElse(home().resolve("token"));
        String token = variable("HF_TOKEN").orElse(Files.isRegularFile(saved) ? Files.readString(saved) : "");
        return Optional.of(token.strip()).filter(text -> !text.isEmpty());
    }

    private Path cache() {
        return variable("HF_HUB_CACHE").map(Path::of).orElse(home().resolve("hub"));
    }

    private Path home() {
        Path caches =
                variable("XDG_CACHE_HOME").map(Path::of).orElse(Path.of(System.getProperty("user.home"), ".cache"));
        return variable("HF_HOME").map(Path::of).orElse(caches.resolve("huggingface"));
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isBlank());
    }

    @Override
    public String toString() {
        return "Hub"; // never the token
    }
}
