package fixtrace.notebook.jupyter;

import static java.util.Map.entry;

import fixtrace.io.Resource;
import fixtrace.model.InputException;
import fixtrace.store.Code;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * One of the two Java kernels. JJava is IJava's successor, and differs from it only in names.
 *
 * @param instance how the start-up script gets the running kernel, and {@code shell} its JShell
 */
record Kernel(String title, String mainClass, String basePackage, String instance, String shell) {
    private static final Kernel IJAVA = new Kernel(
            "IJava",
            "io.github.spencerpark.ijava.IJava",
            "io.github.spencerpark.jupyter",
            "getKernelInstance()",
            "fixtrace.notebook.jupyter.IJavaMain.shellOf(getKernelInstance())");
    private static final Kernel JJAVA = new Kernel(
            "JJava", "org.dflib.jjava.distro.JJava", "org.dflib.jjava.jupyter", "kernel()", "kernel().getJShell()");

    static Kernel in(Path jar) {
        try (var file = new JarFile(jar.toFile())) {
            return Stream.of(IJAVA, JJAVA)
                    .filter(kernel -> file.getEntry(kernel.mainClass.replace('.', '/') + ".class") != null)
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            jar + " holds neither IJava nor JJava. Give the kernel's own jar to --ijava."));
        } catch (IOException e) {
            throw new InputException("Cannot open the kernel's jar " + jar + ". Check the path given to --ijava.", e);
        }
    }

    /** The content of {@code kernel.json}: this JVM, with the toolkit on the class path and imported. */
    Map<String, Object> spec(Path jar, Path home, int threads) {
        // Our jars come first: IJava's own copies of common libraries are old.
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + Runtime.getRuntime().maxMemory(),
                "-XX:+UseParallelGC",
                "-XX:ActiveProcessorCount=" + threads,
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "-Djava.util.logging.config.class=java.lang.Object", // no handlers: the kernels log every step
                "--add-opens=jdk.jshell/jdk.jshell=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                "-Dfixtrace.notebook=true",
                "-Dfixtrace.home=" + home,
                "-cp",
                Code.classPath() + File.pathSeparator + jar.toAbsolutePath(),
                equals(IJAVA) ? IJavaMain.class.getName() : mainClass,
                "{connection_file}");
        String startUp = Resource.text(Jupyter.class, "startup.jsh")
                .replace("KERNEL_PACKAGE", basePackage)
                .replace("KERNEL_INSTANCE", instance)
                .replace("KERNEL_SHELL", shell);
        return Map.ofEntries(
                entry("argv", command),
                entry("language", "java"),
                entry("display_name", "Java (fixtrace)"),
                // A signal reaches our own Stop first. Windows has none to send.
                entry("interrupt_mode", File.separatorChar == '/' ? "signal" : "message"),
                entry("env", Map.of(title.toUpperCase(Locale.ROOT) + "_STARTUP_SCRIPT", startUp)));
    }
}
