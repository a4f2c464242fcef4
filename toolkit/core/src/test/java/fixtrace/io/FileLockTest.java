package fixtrace.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileLockTest {
    @TempDir
    Path folder;

    @Test
    void workUnderOneLockMayWaitForAThreadThatTakesAnother() throws IOException {
        List<String> done = new ArrayList<>();
        Runnable inner = () -> Uncheck.run(() -> FileLock.holding(folder.resolve("inner"), () -> done.add("inner")));

        FileLock.holding(
                folder.resolve("outer"),
                () -> CompletableFuture.runAsync(inner)
                        .orTimeout(1, TimeUnit.MINUTES)
                        .join());

        assertThat(done).containsExactly("inner");
    }
}
