package fixtrace.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** SHA-256 checksums, in hexadecimal. */
public final class Checksums {
    private Checksums() {}

    public static String of(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString();
    }

    /** The checksum of the files' contents, one after the other. */
    public static String of(List<Path> files) {
        ByteSource all = ByteSource.concat(Lists.transform(files, file -> MoreFiles.asByteSource(file)));
        return FileAccess.reading(files, () -> all.hash(Hashing.sha256())).toString();
    }

    /** The checksum of some files, and of the names and contents of all that lies in some folders. */
    public static String ofTrees(List<Path> roots) {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Path root : roots) {
            for (Path file : filesBelow(root)) {
                hasher.putString(root.relativize(file) + " " + of(List.of(file)), UTF_8);
            }
        }
        return hasher.hash().toString();
    }

    /** In the order of their paths. Links are followed. */
    public static List<Path> filesBelow(Path root) {
        return FileAccess.reading(root, () -> {
            try (Stream<Path> tree = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                return tree.filter(Files::isRegularFile).sorted().toList();
            }
        });
    }
}
