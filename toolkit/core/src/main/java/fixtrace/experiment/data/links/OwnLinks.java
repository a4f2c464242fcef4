package fixtrace.experiment.data.links;

import com.google.common.collect.Lists;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.KnownLinks;
import fixtrace.link.Corpus;
import fixtrace.link.Mentions;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.source.file.CommitFile;
import fixtrace.source.git.GitRepository;
import fixtrace.source.tracker.IssueSource;
import fixtrace.work.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * The commits of a user's repository or file that name one of a tracker's issues.
 *
 * @param commits a path, or a URL
 * @param tracker a path, or a tracker's address
 */
record OwnLinks(Object commits, Object tracker) implements KnownLinks {
    @Override
    public List<Linked> links(Workspace workspace) {
        Corpus corpus = issues(workspace).corpus().get();
        if (commits instanceof Path file && Files.isRegularFile(file)) {
            List<Commit> all =
                    Lists.transform(CommitFile.read(workspace.input(file).file()), CommitFile.Entry::commit);
            Mentions mentions = new Mentions(
                    corpus, all.stream().map(Commit::repo).distinct().count() == 1);
            return all.stream()
                    .map(commit -> new Linked(commit, named(commit.message(), commit.repo(), mentions, corpus)))
                    .filter(link -> !link.issues().isEmpty())
                    .toList();
        }
        try (GitRepository repository = GitRepository.open(commits.toString())) {
            Mentions mentions = new Mentions(corpus, true);
            Function<Revision, List<String>> named =
                    commit -> named(commit.message(), repository.name(), mentions, corpus);
            List<Revision> naming = repository.history("HEAD").revisions().stream()
                    .filter(commit -> !commit.isMerge() && !named.apply(commit).isEmpty())
                    .toList();
            Function<Revision, Linked> read =
                    commit -> new Linked(repository.commitWithId(commit.id()), named.apply(commit));
            return workspace.workers().map("reading commits", naming, read);
        }
    }

    private static List<String> named(String message, String repo, Mentions mentions, Corpus corpus) {
        return mentions.in(message, repo).stream()
                .filter(key -> corpus.find(key).isPresent())
                .toList();
    }

    @Override
    public Issues issues(Workspace workspace) {
        if (tracker instanceof Path path) {
            return Issues.of(workspace.input(path), workspace);
        }
        Workers workers = workspace.workers();
        return workspace.loaded(
                List.of("tracker", tracker),
                () -> Issues.of(IssueSource.read(tracker.toString(), workers, workers.progress()::warn), workspace));
    }
}
