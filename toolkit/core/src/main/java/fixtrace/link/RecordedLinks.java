package fixtrace.link;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import fixtrace.model.Commit;
import fixtrace.model.Link;
import fixtrace.source.file.CsvFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Links that someone else has made, such as HERMES's authors, from a CSV file of repo, commit and issue. */
final class RecordedLinks implements Linker {
    private final ListMultimap<List<String>, String> issues = ArrayListMultimap.create();

    RecordedLinks(Path file) {
        for (CsvFile.Line line : CsvFile.read(file, "repo", "commit", "issue")) {
            issues.put(key(line.get("repo"), line.get("commit")), line.get("issue"));
        }
    }

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        return pool.certain(issues.get(key(commit.repo(), commit.id())));
    }

    private static List<String> key(String repo, String commit) {
        return List.of(repo.toLowerCase(Locale.ROOT), commit.toLowerCase(Locale.ROOT));
    }
}
