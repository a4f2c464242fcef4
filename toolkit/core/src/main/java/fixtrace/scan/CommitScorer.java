package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.hermes.FittedDetector;
import fixtrace.history.Backports;
import fixtrace.io.Text;
import fixtrace.model.Commit;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.store.Store;
import fixtrace.text.ChangeKind;
import fixtrace.text.Message;
import fixtrace.work.Workers;
import java.util.List;

/** Scores a repository's commits. Scores are cached by model, so a second scan reads only the new commits. */
final class CommitScorer {
    /** What is lost if a scan is interrupted: this many commits, or a quarter of them all. */
    private static final int SAVED_EVERY = 50_000;

    private CommitScorer() {}

    static List<ScoredCommit> of(
            GitRepository repository, List<String> ids, FittedDetector detector, Store cache, Workers workers) {
        StageRows<List<ScoredCommit>> results = cache.results(
                Stage.of("scan", 1, repository.gitFolder(), detector.identity()), Codec.listsOf(ScoredCommit.class));
        for (List<String> some : Lists.partition(results.missing(ids), Math.max(SAVED_EVERY, ids.size() / 4 + 1))) {
            List<List<ScoredCommit>> scored = workers.map(
                    "scoring " + repository.name(),
                    some,
                    id -> List.of(score(repository, repository.commitWithId(id), detector)));
            results.add(some, scored, i -> repository.isWhole(some.get(i)));
        }
        return results.get(ids).stream().map(Iterables::getOnlyElement).toList();
    }

    private static ScoredCommit score(GitRepository repository, Commit commit, FittedDetector detector) {
        return new ScoredCommit(
                commit.id(),
                detector.score(commit),
                Text.shortened(commit.subject(), 1000),
                commit.time(),
                commit.changedLines(),
                Message.of(commit.message()).discloses(),
                ChangeKind.of(commit),
                Backports.fileNames(commit),
                repository.skipped(commit));
    }
}
