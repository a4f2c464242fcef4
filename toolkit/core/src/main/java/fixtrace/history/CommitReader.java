package fixtrace.history;

import fixtrace.model.Commit;
import fixtrace.model.Hunk;
import fixtrace.source.git.ChangedFiles;
import fixtrace.source.git.GitRepository;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Where shortlists get their commits from. */
public record CommitReader(
        Function<String, Commit> commit,
        Function<String, ChangedFiles> touched,
        BiFunction<String, String, List<Hunk>> hunks) {
    public static CommitReader of(GitRepository repository) {
        return new CommitReader(repository::commitWithId, repository::changedFiles, repository::hunks);
    }

    /** One that gives its whole commits with their messages changed. */
    public CommitReader showing(UnaryOperator<String> shown) {
        return new CommitReader(commit.andThen(read -> read.withMessage(shown.apply(read.message()))), touched, hunks);
    }
}
