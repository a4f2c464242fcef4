package fixtrace.app;

import picocli.CommandLine.Command;

@Command(
        name = "data",
        description = "Work with datasets and the bundle.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            GetCommand.class,
            LabelsCommand.class,
            FollowUpsCommand.class,
            IssuesCommand.class,
            VerifyCommand.class,
            BundleCommand.class,
            ExportCommand.class
        })
final class DataCommand {}
