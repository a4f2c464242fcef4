package fixtrace.store;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import fixtrace.io.Checksums;
import fixtrace.io.FileAccess;
import java.io.File;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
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
        return pathOf(type.getProtectionDomain().getCodeSource().getLocation());
    }

    private static Path pathOf(URL location) {
        return Path.of(URI.create(location.toString()));
    }

    private static String readChecksum() {
        Set<Path> entries = new TreeSet<>(classPathEntries());

        if (Code.class.getClassLoader() instanceof URLClassLoader own) { // as under 'mvn exec:java'
            for (URL entry : own.getURLs()) {
                entries.add(pathOf(entry));
            }
        }
        entries.add(locationOf(Code.class));
        Set<String> checksums = new TreeSet<>(Set.of(Runtime.version().toString()));
        for (Path entry : entries) {
            if (entry.equals(locationOf(Code.class)) && Files.isDirectory(entry)) {
                checksums.add(Checksums.ofTrees(List.of(entry)));
            } else if (Files.exists(entry)) {
                checksums.add(quickChecksum(entry));
            }
        }
        return Checksums.of(checksums.toString());
    }

    /** The libraries are 100 MB, so a CRC serves. Of a folder, which may be a user's whole workplace, only classes count. */
    private static String quickChecksum(Path entry) {
        List<Path> code = new ArrayList<>(Checksums.filesBelow(entry));
        code.removeIf(file -> !file.equals(entry) && !file.toString().endsWith(".class"));
        ByteSource all = ByteSource.concat(Lists.transform(code, file -> MoreFiles.asByteSource(file)));
        return FileAccess.reading(entry, () -> all.hash(Hashing.crc32())).toString();
    }

    /** The class path, for another process in any folder. */
    public static String classPath() {
        return Joiner.on(File.pathSeparator).join(classPathEntries());
    }

    private static List<Path> classPathEntries() {
        String classPath = System.getProperty("java.class.path");
        List<String> entries =
                Splitter.on(File.pathSeparator).omitEmptyStrings().splitToList(classPath);
        return Lists.transform(entries, entry -> Path.of(entry).toAbsolutePath());
    }
}
