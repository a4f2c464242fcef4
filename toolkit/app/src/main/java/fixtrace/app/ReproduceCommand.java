package fixtrace.app;

import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "reproduce", description = "Run the toolkit's experiments, and print the papers' figures beside ours.")
final class ReproduceCommand extends ExperimentCommand {
    /** In the order of the papers. */
    static final List<String> PAPERS = List.of("""
            hermes-table3 hermes-table4 hermes-table5 hermes-table6 hermes-apache \
            supbc-table2 supbc-fig5 supbc-fig6 supbc-table3 supbc-table4 supbc-fig7""".split(" "));

    @Parameters(paramLabel = "NAME", description = "Experiments to run (default: both papers).")
    private List<String> names = List.of();

    @Override
    List<Plan> plans(Folders folders) {
        return (names.isEmpty() ? PAPERS : names)
                .stream()
                        .distinct()
                        .map(name -> ExperimentFile.named(name, folders.experiments()))
                        .toList();
    }
}
