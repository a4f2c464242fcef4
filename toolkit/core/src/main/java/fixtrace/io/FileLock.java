package fixtrace.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IORunnable;

/** Lets threads and processes take turns. */
public final class FileLock {
    /** The system's lock belongs to the whole process, so its threads queue up here first. */
    private static final Map<Path, Object> QUEUES = new ConcurrentHashMap<>();

    private FileLock() {}

    /** Does the work once nobody else holds the lock file. */
    public static void holding(Path lock, IORunnable work) throws IOException {
        Path folder = Files.createDirectories(requireNonNull(lock.getParent())).toRealPath();
        synchronized (QUEUES.computeIfAbsent(folder.resolve(lock.getFileName()), unused -> new Object())) {
            try (var channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                work.run();
            }
        }
    }
}
