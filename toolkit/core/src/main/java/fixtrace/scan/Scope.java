package fixtrace.scan;

import fixtrace.io.Text;
import fixtrace.source.git.GitRepository;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/**
 * What a scan reads: the non-merge commits of a range that were committed at or after a moment.
 *
 * @param forPage also read the {@link PageDetails}
 */
public record Scope(String range, Instant since, boolean forPage) {
    String inWords(GitRepository repository) {
        String all = Text.format(
                "all branches (%,d) and tags (%,d)",
                repository.branches().size(), repository.tags().size());
        return (range.equals(GitRepository.ALL) ? all : range)
                + (since.equals(Instant.MIN) ? "" : " since " + LocalDate.ofInstant(since, ZoneOffset.UTC));
    }
}
