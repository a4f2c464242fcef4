package fixtrace.scan;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Skip;
import fixtrace.store.Codec;
import fixtrace.store.Results;
import fixtrace.store.Stage;
import fixtrace.store.Store;
import fixtrace.text.Disclosure;
import fixtrace.work.Workers;
import java.util.List;
import java.util.stream.Stream;

/** Scores a repository's commits. Scores are cached by model, so a second scan reads only the new commits. */
final class Scores {
    /** What is lost if a scan is interrupted: this many commits, or a quarter of them all. */
    private static final int SAVED_EVERY = 50_000;

    private Scores() {}

    static List<Scored> of(GitRepository repository, List<String> ids, FittedDetector detector, Workers workers) {
        Results<List<Scored>> results = Store.ofCache()
                .results(Stage.of("scan", 1, repository.gitFolder(), detector.identity()), Codec.listsOf(Scored.class));
        for (List<String> some : Lists.partition(results.missing(ids), Math.max(SAVED_EVERY, ids.size() / 4 + 1))) {
            List<List<Scored>> scored = workers.map(
                    "scoring " + repository.name(),
                    some,
                    id -> List.of(score(repository, repository.commitWithId(id), detector)));
            results.add(some, scored, i -> repository.isWhole(some.get(i)));
        }
        return results.get(ids).stream().map(Iterables::getOnlyElement).toList();
    }

    private static Scored score(GitRepository repository, Commit commit, FittedDetector detector) {
        return new Scored(
                commit.id(),
                detector.score(commit),
                Ascii.truncate(commit.subject(), 1000, "..."),
                commit.time(),
                commit.changedLines(),
                Disclosure.in(commit.message()),
                SameFiles.hash(commit.files().stream().flatMap(file -> Stream.of(file.path(), file.oldPath()))),
                Skip.describe(repository.skipped(commit)));
    }
}
