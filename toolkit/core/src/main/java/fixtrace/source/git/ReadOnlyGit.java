package fixtrace.source.git;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.WindowCacheConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Keeps JGit from writing while it reads. Left alone, it measures the file system's timestamp resolution with probe
 * files inside the repository, and saves the answer in the user's home. It does neither if its configuration has the
 * answer already. Nor does it then need to run {@code git} to find the system's configuration.
 */
final class ReadOnlyGit extends SystemReader.Delegate {
    private ReadOnlyGit(SystemReader standard) {
        super(standard);
    }

    static synchronized void install() {
        if (!(getInstance() instanceof ReadOnlyGit)) {
            setInstance(new ReadOnlyGit(getInstance()));
            var cache = new WindowCacheConfig();
            cache.setPackedGitLimit(96L << 20);
            cache.setPackedGitWindowSize(64 << 10);
            cache.setDeltaBaseCacheLimit(32 << 20);
            cache.setExposeStatsViaJmx(false);
            cache.install();
        }
    }

    @Override
    public FileBasedConfig openUserConfig(Config parent, FS fs) {
        return new InMemory(parent, fs);
    }

    @Override
    public FileBasedConfig openSystemConfig(Config parent, FS fs) {
        return new InMemory(parent, fs);
    }

    @Override
    public FileBasedConfig openJGitConfig(Config parent, FS fs) {
        return new InMemory(parent, fs);
    }

    private static final class InMemory extends FileBasedConfig {
        InMemory(Config parent, FS fs) {
            super(parent, null, fs);
            // A collection in the background would outlive the fetch that starts it, and leave its lock in the clone.
            setBoolean("gc", null, "autoDetach", false);
        }

        @Override
        public void load() {}

        @Override
        public void save() {}

        @Override
        public boolean isOutdated() {
            return false;
        }

        @Override
        public long getTimeUnit(String section, String subsection, String name, long fallback, TimeUnit unit) {
            return section.equals("filesystem")
                    ? unit.convert(Duration.ofMillis(1))
                    : super.getTimeUnit(section, subsection, name, fallback, unit);
        }
    }
}
