package fixtrace.store;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import fixtrace.io.Checksums;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Identifies the code that is running, so that nothing computed by other code is taken for its own. */
public final class Code {
    private static final Supplier<String> CHECKSUM = Suppliers.memoize(Code::readChecksum);

    private Code() {}

    /** The checksum of all that the toolkit can call: itself, and the rest of the class path. */
    public static String checksum() {
        return CHECKSUM.get();
    }

    /** The checksum of some classes alone, for what is too costly to compute again after every edit. */
    public static String checksum(Class<?>... classes) {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Class<?> outer : classes) {
            for (Class<?> type : outer.getNestHost().getNestMembers()) {
                URL file = Resources.getResource(type, "/" + type.getName().replace('.', '/') + ".class");
                hasher.putBytes(Uncheck.apply(Resources::toByteArray, file));
            }
        }
        return hasher.hash().toString();
    }

    /** The jar or class folder that a class comes from. */
    public static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String readChecksum() {
        Set<Path> entries = new TreeSet<>();
        for (String entry :
                Splitter.on(File.pathSeparatorChar).omitEmptyStrings().split(System.getProperty("java.class.path"))) {
            entries.add(Path.of(entry).toAbsolutePath());
        }
        if (Code.class.getClassLoader() instanceof URLClassLoader own) { // as under 'mvn exec:java'
            for (URL entry : own.getURLs()) {
                entries.add(Path.of(URI.create(entry.toString())));
            }
        }
        entries.add(locationOf(Code.class));
        Set<String> checksums = new TreeSet<>(Set.of(Runtime.version().toString()));
        for (Path entry : entries) {
            if (Files.exists(entry)) {
                checksums.add(
                        entry.equals(locationOf(Code.class)) && Files.isDirectory(entry)
                                ? Checksums.ofTrees(List.of(entry))
                                : quickChecksum(entry));
            }
        }
        return Checksums.of(checksums.toString());
    }

    /** The libraries are 100 MB, so a CRC serves. Of a folder, which may be a user's whole workplace, only classes count. */
    private static String quickChecksum(Path entry) {
        try (Stream<Path> tree = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
            Stream<Path> code =
                    tree.filter(file -> file.equals(entry) || file.toString().endsWith(".class"));
            var parts = code.filter(Files::isRegularFile).sorted().map(file -> MoreFiles.asByteSource(file));
            return ByteSource.concat(parts.toList()).hash(Hashing.crc32()).toString();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + entry + ", which is on the class path: " + e, e);
        }
    }

    /** The class path, for another process in any folder. */
    public static String classPath() {
        return Splitter.on(File.pathSeparatorChar)
                .splitToStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
    }
}
