package fixtrace.replication;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.Text;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A folder as a zip file, with a list of checksums that {@code sha256sum -c} also reads. */
final class CheckedZip {
    private static final String SUMS = "SHA256SUMS";
    private static final Pattern SUM = Pattern.compile("(\\p{XDigit}{64})  (.+)");
    private static final int MOST_FILES = 10_000;
    private static final long MOST_BYTES = 2_000_000_000;

    /** Equal folders give equal bytes. {@code top} names the one folder that the zip file unpacks into. */
    static void write(Path folder, String top, Path zip) {
        AtomicFile.write(zip, raw -> {
            StringBuilder sums = new StringBuilder();
            names(folder)
                    .forEach(name -> sums.append(Checksums.of(List.of(folder.resolve(name))) + "  " + name + "\n"));
            AtomicFile.write(folder.resolve(SUMS), sums.toString());
            try (ZipOutputStream out = new ZipOutputStream(raw)) {
                for (String name : names(folder)) {
                    ZipEntry entry = new ZipEntry(top + "/" + name);
                    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                    out.putNextEntry(entry);
                    Files.copy(folder.resolve(name), out);
                }
            }
        });
    }

    private static List<String> names(Path folder) {
        return Streams.stream(MoreFiles.fileTraverser().breadthFirst(folder)) // which enters no link
                .filter(Files::isRegularFile)
                .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                .sorted()
                .toList();
    }

    /** The folder of a zip file's checked contents: {@code scratch}, or the given one if it is unpacked already. */
    static Path open(Path zipOrFolder, Path scratch) {
        Path unpacked = Files.isDirectory(zipOrFolder) ? zipOrFolder : unpack(zipOrFolder, scratch);
        Path folder = unpacked.toAbsolutePath().normalize();
        if (!Files.exists(folder.resolve(SUMS))) {
            throw refusal(zipOrFolder, "it has no " + SUMS);
        }
        Set<String> listed = new HashSet<>(Set.of(SUMS));
        for (String line :
                TextFile.read(folder.resolve(SUMS), reader -> reader.lines().toList())) {
            Matcher sum = SUM.matcher(line);
            if (!sum.matches()) {
                throw refusal(zipOrFolder, SUMS + " is damaged");
            }
            Path file = inside(folder, sum.group(2), zipOrFolder);
            if (!Files.isRegularFile(file) || !Checksums.of(List.of(file)).equals(sum.group(1))) {
                throw refusal(zipOrFolder, sum.group(2) + " is missing or has been changed");
            }
            listed.add(sum.group(2));
        }
        for (String name : names(folder)) {
            if (!listed.contains(name) && !name.matches("(.*/)?\\..*")) {
                throw refusal(zipOrFolder, name + " has no checksum");
            }
        }
        return folder;
    }

    private static Path unpack(Path zip, Path folder) {
        try (ZipFile file = new ZipFile(zip.toFile())) {
            if (file.size() > MOST_FILES
                    || file.stream().mapToDouble(ZipEntry::getSize).sum() > (double) MOST_BYTES) {
                throw refusal(zip, "it holds more than " + MOST_FILES + " files or 2 GB");
            }
            for (ZipEntry entry : Iterables.filter(Collections.list(file.entries()), each -> !each.isDirectory())) {
                String name = entry.getName().substring(entry.getName().indexOf('/') + 1);
                Path target = inside(folder, name, zip);
                Files.createDirectories(target.getParent());
                Files.copy(ByteStreams.limit(file.getInputStream(entry), entry.getSize()), target);
            }
            return folder;
        } catch (IOException e) {
            throw refusal(zip, String.valueOf(e.getMessage()));
        }
    }

    private static Path inside(Path folder, String name, Path zip) {
        Path file = folder.resolve(name).normalize();
        if (!file.startsWith(folder)) {
            throw refusal(zip, "it names a file outside its folder");
        }
        return file;
    }

    private static InputException refusal(Path zip, String cause) {
        return new InputException(
                zip + " is not an archive as 'pack' wrote it: " + Text.printable(cause) + ". Get a fresh copy.");
    }
}
