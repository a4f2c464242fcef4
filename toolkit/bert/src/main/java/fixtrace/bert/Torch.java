package fixtrace.bert;

import ai.djl.engine.Engine;
import com.google.common.base.Suppliers;
import fixtrace.model.InputException;
import fixtrace.store.CacheFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Starts DJL without letting it use the network, and brings PyTorch's native library on first use. */
final class Torch {
    private static final String VERSION = "2.7.1";

    /** Get it before touching any other class of DJL. */
    static final Supplier<Engine> ENGINE = Suppliers.memoize(Torch::start);

    private static Engine start() {
        // Without these, DJL reports its use to a cloud metadata address, and downloads libraries on its own.
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("ai.djl.offline", "true");
        Path folder = CacheFolder.fromEnvironment().resolve("djl");
        System.getProperties().putIfAbsent("DJL_CACHE_DIR", folder.toString());
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        try (URLClassLoader withNatives =
                new URLClassLoader(new URL[] {nativeJar(folder).toUri().toURL()}, Torch.class.getClassLoader())) {
            thread.setContextClassLoader(withNatives);
            return Engine.getEngine("PyTorch");
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot set up PyTorch in " + folder + ": " + e.getMessage(), e);
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    /** The jar is 112 MB, so it is no dependency of the build. Maven fetches it, through the user's own mirrors. */
    private static Path nativeJar(Path folder) throws IOException {
        String platform = platform();
        String name = "pytorch-native-cpu-" + VERSION + "-" + platform + ".jar";
        if (!Files.exists(folder.resolve(name))) {
            System.err.println("Fetching PyTorch's native library with Maven. This happens once.");
            Path partial = Files.createTempDirectory(Files.createDirectories(folder), "partial");
            Path log = folder.resolve("maven.log");
            Process maven = new ProcessBuilder(
                            platform.startsWith("win") ? "mvn.cmd" : "mvn",
                            "--batch-mode",
                            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy",
                            "-Dartifact=ai.djl.pytorch:pytorch-native-cpu:" + VERSION + ":jar:" + platform,
                            "-DoutputDirectory=" + partial)
                    .directory(partial.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            if (maven.onExit().join().exitValue() != 0) {
                throw new IOException(
                        "Maven could not fetch " + name + ". Check the network; " + log + " has the details.");
            }
            Files.move(partial.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            Files.delete(partial);
        }
        return folder.resolve(name);
    }

    private static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String platform = (system.startsWith("win") ? "win" : system.startsWith("mac") ? "osx" : system) + "-"
                + System.getProperty("os.arch").replace("amd64", "x86_64");
        if (!List.of("linux-x86_64", "osx-aarch64", "win-x86_64").contains(platform)) {
            throw new InputException(
                    "We have no PyTorch library for " + platform + ". Use the linker 'fielded', which needs none.");
        }
        return platform;
    }
}
