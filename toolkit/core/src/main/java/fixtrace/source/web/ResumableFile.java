package fixtrace.source.web;

import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteStreams;
import fixtrace.io.FileLock;
import fixtrace.store.OutputFile;
import fixtrace.work.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Predicate;
import okhttp3.Request;
import okhttp3.Response;

/** Downloads a large file. What arrived before a connection broke is kept, and the whole is checked before it is used. */
public record ResumableFile(Web web, Progress progress) {
    private static final int MEBIBYTE = 1 << 20;
    private static final int RANGE_NOT_SATISFIABLE = 416;

    /** Downloads the file unless it is there. {@code isRight} checks its checksum. */
    public Path fetch(URI address, Path file, Predicate<Path> isRight) {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        try {
            FileLock.holding(file.resolveSibling(file.getFileName() + ".lock"), () -> {
                if (!Files.exists(file) || !isRight.test(file)) {
                    if (resume(Web.request(address, Optional.empty()), partial).code() == 404) {
                        throw new IOException("the server has no such file");
                    }
                    boolean right = isRight.test(partial);
                    // Only checked downloads get this name, so someone else put a file there.
                    if (right && Files.exists(file)) {
                        Files.move(file, OutputFile.earlier(file));
                    }
                    finish(partial, right, file);
                }
            });
            return file;
        } catch (IOException e) {
            String remedy = ". Run the command again to resume, or import a copy with --from.";
            throw new UncheckedIOException("Cannot download " + address + ": " + e.getMessage() + remedy, e);
        }
    }

    /** Adds what a partial file lacks. Returns the closed response, for its headers; only 404 is no failure and gives no file. */
    public Response resume(Request.Builder request, Path partial) throws IOException {
        Response last = web.get(
                () -> {
                    long have = partial.toFile().length();
                    request.header("Accept-Encoding", "identity").removeHeader("Range");
                    return (have > 0 ? request.header("Range", "bytes=" + have + "-") : request).build();
                },
                response -> {
                    if (response.isSuccessful()) {
                        save(response, partial);
                    }
                    return response;
                });
        // A range that cannot be satisfied says that we have it all.
        if (!last.isSuccessful() && last.code() != 404 && last.code() != RANGE_NOT_SATISFIABLE) {
            throw new IOException("the server answered " + last.code());
        }
        return last;
    }

    /** Puts a finished download in its place, or discards it. */
    public static void finish(Path partial, boolean isRight, Path file) throws IOException {
        if (!isRight) {
            Files.delete(partial);
            throw new IOException("it has the wrong checksum, and was discarded");
        }
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private void save(Response response, Path partial) throws IOException {
        int mebibytes = (int) (response.body().contentLength() / MEBIBYTE) + 1;
        InputStream body = response.body().byteStream();
        OpenOption mode = response.code() == 206 ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING;
        try (Progress.Bar bar = progress.start("downloading " + partial.getFileName() + " (MiB)", mebibytes);
                OutputStream out = Files.newOutputStream(partial, StandardOpenOption.CREATE, mode)) {
            while (ByteStreams.limit(body, MEBIBYTE).transferTo(out) > 0) {
                bar.step();
            }
        }
    }
}
