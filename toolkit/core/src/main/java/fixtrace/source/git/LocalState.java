package fixtrace.source.git;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.TreeSet;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;

/** All that decides what can be read of a repository on disk, without reading any commit. */
final class LocalState {
    private LocalState() {}

    static String of(Repository repository) throws IOException {
        StringBuilder state = new StringBuilder();
        for (Ref ref : repository.getRefDatabase().getRefs()) {
            state.append(ref.getName() + " " + ObjectId.toString(ref.getObjectId()) + "\n");
        }
        // A shallow or partial clone can gain objects while its refs stay.
        File git = repository.getCommonDirectory();
        File[] objects = requireNonNullElse(new File(git, "objects").listFiles(), new File[0]);
        for (File file : new TreeSet<>(Lists.asList(new File(git, "shallow"), new File(git, "info/grafts"), objects))) {
            String[] entries = requireNonNullElse(file.list(), new String[0]);
            state.append(file + " " + file.length() + " " + new TreeSet<>(List.of(entries)) + "\n");
        }
        return state.toString();
    }
}
