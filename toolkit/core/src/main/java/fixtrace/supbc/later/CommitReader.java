package fixtrace.supbc.later;

import fixtrace.model.Commit;
import fixtrace.model.Hunk;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Touched;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Where shortlists get their commits from. */
record CommitReader(
        Function<String, Commit> commit,
        Function<String, Touched> touched,
        BiFunction<String, String, List<Hunk>> hunks) {
    static CommitReader of(GitRepository repository) {
        return new CommitReader(repository::commitWithId, repository::touched, repository::hunks);
    }

    /** One that gives its whole commits with their messages changed. */
    CommitReader showing(UnaryOperator<String> shown) {
        return new CommitReader(commit.andThen(read -> read.withMessage(shown.apply(read.message()))), touched, hunks);
    }
}
