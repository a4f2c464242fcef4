package fixtrace.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.function.IORunnable;

/** Lets threads and processes take turns. */
public final class FileLock {
    private FileLock() {}

    /** Does the work once nobody else holds the lock file. */
    public static synchronized void holding(Path lock, IORunnable work) throws IOException {
        Files.createDirectories(requireNonNull(lock.getParent()));
        try (var channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            work.run();
        }
    }
}
