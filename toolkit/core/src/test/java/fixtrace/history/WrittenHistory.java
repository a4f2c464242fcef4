package fixtrace.history;

import com.google.common.collect.Lists;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A repository that a test writes, and then reads as a history. It begins with the commit {@code start}. */
abstract class WrittenHistory {
    @TempDir
    Path folder;

    HistoryWriter writer;
    GitRepository repository;
    String start;

    @BeforeEach
    void begin() throws IOException {
        writer = new HistoryWriter(folder);
        start = writer.commit("Start", file("README", "r"));
        repository = GitRepository.open(folder);
    }

    @AfterEach
    void close() {
        repository.close();
        writer.close();
    }

    /** The first tip becomes the branch main, and the others old1, old2 and so on. */
    History history(String... tips) throws IOException {
        for (int i = 0; i < tips.length; i++) {
            writer.branch(i == 0 ? "main" : "old" + i, tips[i]);
        }
        return History.of(repository);
    }

    /** A file with a line for each letter. */
    static Map<String, String> file(String path, String letters) {
        return Map.of(path, lines(letters));
    }

    static String lines(String letters) {
        return letters.replaceAll("\\w", "check_$0();\n");
    }

    static List<String> ids(List<Revision> commits) {
        return Lists.transform(commits, Revision::id);
    }
}
