package fixtrace.notebook.jupyter;

import com.google.common.io.MoreFiles;
import fixtrace.io.AtomicFile;
import fixtrace.model.InputException;
import fixtrace.source.file.DataFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A folder of notebooks. The solutions to their exercises lie apart, in its subfolder {@code solutions}. */
public final class Course {
    private Course() {}

    /** The notebook at a path, or those of a folder in their order. */
    public static List<Path> notebooks(Path path) {
        List<Path> notebooks = DataFiles.at(path).stream()
                .filter(file -> file.toString().endsWith(".ipynb"))
                .toList();
        if (notebooks.isEmpty()) {
            throw new InputException("There is no notebook at " + path + ". Give an .ipynb file, or a folder of them.");
        }
        return notebooks;
    }

    static Path solutions(Path notebook) {
        Path file = notebook.resolveSibling("solutions").resolve(MoreFiles.getNameWithoutExtension(notebook) + ".jsh");
        if (!Files.isRegularFile(file)) {
            throw new InputException("There are no solutions at " + file + ". Write them, or leave out --solutions.");
        }
        return file;
    }

    /** Gives a student the notebooks that they do not have yet, and no solutions. */
    public static void copy(Path course, Path folder) {
        for (Path notebook : notebooks(course)) {
            Path copy = folder.resolve(notebook.getFileName());
            if (!Files.exists(copy)) {
                AtomicFile.write(copy, out -> Files.copy(notebook, out));
            }
        }
    }
}
