package fixtrace.app;

import com.google.common.io.Resources;
import fixtrace.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The files that an earlier release wrote. */
final class Stored {
    private Stored() {}

    static void unpack(String name, Path folder) throws IOException {
        try (ZipInputStream zip =
                new ZipInputStream(Resources.getResource(Stored.class, name).openStream())) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    AtomicFile.write(folder.resolve(entry.getName()), zip::transferTo);
                }
            }
        }
    }
}
