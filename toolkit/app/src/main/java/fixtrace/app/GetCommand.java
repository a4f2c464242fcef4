package fixtrace.app;

import com.google.common.collect.Iterables;
import fixtrace.advisory.OsvService;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.experiment.data.origin.AuthorsData;
import fixtrace.experiment.data.origin.Downloads;
import fixtrace.experiment.data.pairs.FollowUps;
import fixtrace.experiment.data.tracing.Tracing;
import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import fixtrace.source.web.ResumableFile;
import fixtrace.source.web.Web;
import fixtrace.work.Shard;
import fixtrace.work.Workers;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "get", description = "Fetch source data into the cache.")
final class GetCommand extends Subcommand {
    private static final List<String> AUTHORS = List.of("commits", "issues", "links");
    private static final List<String> ALL = List.of(
            "commits",
            "issues",
            "links",
            "clones",
            "rebuild",
            Advisories.NAME,
            Advisories.NEW,
            FollowUps.NAME,
            "histories",
            "facts",
            Tracing.NAME);

    @Parameters(
            paramLabel = "WHAT",
            description =
                    "commits, issues and links (the HERMES authors' files), clones (SupBCFinder's projects), rebuild (the SAP commits with their lines), advisories, new-advisories, follow-ups, histories, facts or tracing. Default: the first four.")
    private List<String> parts = List.of();

    @Option(names = "--from", paramLabel = "PATH", description = "Import a local copy of the authors' files.")
    private @Nullable Path copy;

    @Option(names = "--small", description = "Of advisories, facts or tracing, only the 32 small repositories.")
    private boolean small;

    @Mixin
    private ClusterOption cluster = new ClusterOption();

    @Override
    void run(Workers workers) {
        List<String> wanted = parts.isEmpty()
                ? ALL.subList(0, 4)
                : parts.stream().map(part -> Value.of(part).oneOf("data", ALL)).toList();
        if (copy != null && (wanted.size() > 1 || !AUTHORS.containsAll(wanted))) {
            throw new InputException(
                    "Say what the copy is, as in 'data get commits --from FILE' or 'data get issues --from PATH'.");
        }
        if (small && Collections.disjoint(wanted, List.of(Advisories.NAME, "facts", Tracing.NAME))) {
            throw new InputException("--small goes with advisories, facts or tracing: 'data get advisories --small'.");
        }
        cluster.submit(err());
        Shard shard = cluster.shard().orElse(Shard.ALL);
        Workspace workspace = workspace(false, workers);
        Path cache = Folders.fromEnvironment().cache();
        var downloader = new ResumableFile(Web.standard(err()::println), workers.progress());
        var authors = new AuthorsData(cache, AuthorsData.Origins.PUBLISHED, downloader, err()::println);
        var downloads = new Downloads(workspace, Downloads.GITHUB, shard, err()::println);
        boolean complete = true;
        // The authors' files are one download each, and are left to the run without a shard.
        for (String part : Iterables.filter(wanted, name -> cluster.shard().isEmpty() || !AUTHORS.contains(name))) {
            try {
                switch (part) {
                    case "commits" -> authors.commits(Optional.ofNullable(copy));
                    case "issues" -> authors.issues(Optional.ofNullable(copy));
                    case "links" -> authors.links(Optional.ofNullable(copy));
                    case "clones" -> complete &= downloads.clones().isEmpty();
                    case FollowUps.NAME -> complete &= downloads.followUps().isEmpty();
                    case "histories" -> complete &= downloads.histories().isEmpty();
                    case "facts" -> complete &= downloads.facts(small).isEmpty();
                    case Tracing.NAME ->
                        complete &= downloads
                                .tracing(small, OsvService.standard(err()::println))
                                .isEmpty();
                    case "rebuild" -> complete &= downloads.sap().isEmpty();
                    case Advisories.NEW ->
                        complete &= downloads
                                .advisories(Advisories.ofNewRepositories())
                                .isEmpty();
                    default ->
                        complete &= downloads
                                .advisories(new Advisories(small, false))
                                .isEmpty();
                }
            } catch (UncheckedIOException e) { // the other parts come from other servers
                err().println("fixtrace: " + e.getMessage());
                complete = false;
            }
        }
        failed = !complete && cluster.shard().isEmpty();
    }
}
