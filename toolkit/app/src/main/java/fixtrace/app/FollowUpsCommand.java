package fixtrace.app;

import fixtrace.labels.DeclaredFollowUps;
import fixtrace.report.Terminal;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tech.tablesaw.api.Table;

@Command(
        name = "follow-ups",
        description = "Write the follow-ups that messages declare as a file for the dataset follow-ups.")
final class FollowUpsCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "REPO", description = "Paths or URLs.")
    private List<String> locations = List.of();

    @Option(names = "--rev", paramLabel = "REVISION", description = "Read all that this reaches (default: HEAD).")
    private String revision = "HEAD";

    @Mixin
    private OutputOption output = new OutputOption();

    @Override
    int run(Workers workers) {
        output.check(List.of());
        List<Table> tables = new ArrayList<>();
        for (String location : new LinkedHashSet<>(locations)) {
            try (GitRepository repository = GitRepository.open(location)) {

                tables.add(DeclaredFollowUps.in(repository, Locations.absolute(location), revision));
                remark(
                        "%s: %,d declared follow-ups of bug fixes.",
                        repository.name(), tables.get(tables.size() - 1).rowCount());
            }
        }
        Table all = tables.stream().reduce(Table::append).orElseThrow();
        output.write(() -> all, () -> Terminal.table(all.selectColumns("fix", "follow_up", "kind", "days")), out());
        return 0;
    }
}
