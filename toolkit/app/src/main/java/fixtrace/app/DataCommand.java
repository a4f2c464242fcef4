package fixtrace.app;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import fixtrace.advisory.Advisory;
import fixtrace.advisory.AdvisoryFiles;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Matrix;
import fixtrace.experiment.Plan;
import fixtrace.experiment.Runner;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.origin.BundleCheck;
import fixtrace.experiment.data.origin.BundleCheck.Compared;
import fixtrace.io.Csv;
import fixtrace.io.Scratch;
import fixtrace.io.Text;
import fixtrace.io.YamlFile;
import fixtrace.labels.DeclaredFollowUps;
import fixtrace.labels.Labelling;
import fixtrace.learn.Split;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.plugin.Part;
import fixtrace.report.Terminal;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.source.tracker.IssueSource;
import fixtrace.store.Manifest;
import fixtrace.store.OutputFile;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tech.tablesaw.api.Table;

/** The commands that write and check data files. Fetching is a job of its own: {@link GetCommand}. */
@Command(
        name = "data",
        description = "Work with datasets and the bundle.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            GetCommand.class,
            DataCommand.Labels.class,
            DataCommand.FollowUps.class,
            DataCommand.Issues.class,
            DataCommand.Verify.class,
            DataCommand.Bundle.class,
            DataCommand.Export.class
        })
final class DataCommand {
    @Command(name = "labels", description = "Turn OSV advisories into a labels file for the dataset own.")
    static final class Labels extends Subcommand {
        @Parameters(arity = "1..*", paramLabel = "OSV", description = "JSON or YAML records: files, folders or zips.")
        private List<Path> sources = List.of();

        @Option(names = "--others", paramLabel = "N", description = "Other commits for each fix (default: 10).")
        private int others = 10;

        @Option(names = "--seed", paramLabel = "N", description = "Draws other commits.")
        private long seed = 1;

        @Option(names = "--out", required = true, paramLabel = "FILE.csv", description = "The file to write.")
        private Path file = Path.of("");

        @Override
        void run(Workers workers) {
            if (others < 0) {
                throw new InputException("--others must be 0 or more, not " + others + ".");
            }
            OutputFile.check(file, "csv");
            Consumer<String> leftOut = reason -> err().println("Left out: " + Text.printable(reason));
            List<Advisory> advisories = AdvisoryFiles.read(sources, Advisory::new, leftOut);
            Table labels = new Labelling(Folders.fromEnvironment(), others, seed, workers, leftOut).of(advisories);
            if (labels.isEmpty()) {
                throw new InputException(
                        "No fix was found. The records must name commits, of repositories that are in FIXTRACE_CLONES or can be cloned.");
            }
            OutputFile.write(file, to -> Csv.write(labels, to), err()::println);
            int fixes = labels.booleanColumn("label").countTrue();
            int rest = labels.rowCount() - fixes;
            int repos = labels.stringColumn("repo").countUnique();
            remark("Wrote %,d fixes and %,d other commits of %d repositories to %s", fixes, rest, repos, file);
            Set<String> withoutRow = new HashSet<>(Lists.transform(advisories, Advisory::id));
            int read = withoutRow.size();
            labels.stringColumn("advisory")
                    .forEach(ids -> Splitter.on(' ').split(ids).forEach(withoutRow::remove));
            remark("%,d of the %,d advisories give no row.", withoutRow.size(), read);
        }
    }

    @Command(
            name = "follow-ups",
            description = "Write the follow-ups that messages declare as a file for the dataset follow-ups.")
    static final class FollowUps extends TableCommand {
        @Parameters(arity = "1..*", paramLabel = "REPO", description = "Paths or URLs.")
        private List<String> locations = List.of();

        @Option(names = "--rev", paramLabel = "REVISION", description = "Read all that this reaches (default: HEAD).")
        private String revision = "HEAD";

        @Override
        void run(Workers workers) {
            checkOutput(List.of());
            List<Table> tables = new ArrayList<>();
            for (String location : new LinkedHashSet<>(locations)) {
                try (GitRepository repository = GitRepository.open(location)) {
                    Table declared = DeclaredFollowUps.in(repository, Locations.absolute(location), revision);
                    remark("%s: %,d declared follow-ups of bug fixes.", repository.name(), declared.rowCount());
                    tables.add(declared);
                }
            }
            Table all = tables.stream().reduce(Table::append).orElseThrow();
            write(() -> all, () -> Terminal.table(all.selectColumns("fix", "follow_up", "kind", "days")));
        }
    }

    @Command(name = "issues", description = "Download or convert issues, and write them as JSON Lines.")
    static final class Issues extends Subcommand {
        @Parameters(
                index = "0",
                paramLabel = "SOURCE",
                description = "github:owner/name, jira:https://host/browse/KEY, or exported files.")
        private String source;

        @Parameters(index = "1", paramLabel = "FILE", description = "Ending in .jsonl or .jsonl.gz.")
        private Path file;

        @Override
        void run(Workers workers) {
            OutputFile.check(file, "jsonl", "jsonl.gz");
            List<Issue> issues = IssueSource.read(source, workers, err()::println);
            OutputFile.write(file, to -> IssueFiles.write(issues, to), err()::println);
            int comments =
                    issues.stream().mapToInt(issue -> issue.comments().size()).sum();
            remark("Wrote %,d issues with %,d comments to %s", issues.size(), comments, file);
        }
    }

    @Command(name = "verify", description = "Recompute a sample of the bundle from the clones in FIXTRACE_CLONES.")
    static final class Verify extends Subcommand {
        /** See {@link BundleCheck#LEAST_COSINE}. */
        private static final double TOLERATED_SHARE = 0.05;

        @Option(
                names = "--sample",
                paramLabel = "N",
                description = "How many commits, and how many pairs (default: 200).")
        private int count = 200;

        @Option(names = "--seed", paramLabel = "N", description = "Draws another sample.")
        private long seed = 1;

        @Override
        void run(Workers workers) {
            Folders folders = Folders.fromEnvironment();
            List<Compared> sample;
            try (Scratch empty = new Scratch()) {
                // With no source data and no cache, all is read from the bundle.
                Folders bundleOnly =
                        new Folders(folders.home(), empty.folder(), empty.folder(), folders.clones(), false);
                sample = BundleCheck.sample(new Workspace(bundleOnly, false, workers), Math.max(1, count), seed);
            }
            if (sample.isEmpty()) {
                throw new InputException("No repository of the bundle has a clone in " + folders.clones()
                        + ". Clone one there, such as apache/tika, or run './fixtrace data get clones'.");
            }
            List<Compared> differing =
                    sample.stream().filter(row -> !row.equal()).toList();
            differing.forEach(row -> print("%s %s differs: cosine %.3f", row.repo(), row.ids(), row.cosine()));
            long far = sample.stream()
                    .filter(row -> row.cosine() < BundleCheck.LEAST_COSINE)
                    .count();
            long repos = sample.stream().map(Compared::repo).distinct().count();
            int equal = sample.size() - differing.size();
            print("%d rows of %d repositories: %d equal, %d far apart.", sample.size(), repos, equal, far);
            failed = far > TOLERATED_SHARE * sample.size();
        }
    }

    @Command(name = "bundle", description = "Write the bundle of features from the source data.")
    static final class Bundle extends Subcommand {
        private static final long MOST_BYTES = 25_000_000;

        @Parameters(paramLabel = "NAME", description = "Only add what these experiments need, and keep all else.")
        private List<String> names = List.of();

        @Option(names = "--out", paramLabel = "DIR", description = "Where to write it (default: experiments/data).")
        private @Nullable Path folder;

        @Override
        void run(Workers workers) {
            Folders folders = Folders.fromEnvironment();
            List<Plan> plans = names.isEmpty()
                    ? ExperimentFile.all(folders.experiments()).stream()
                            .filter(Plan::isBundled)
                            .toList()
                    : names.stream().map(name -> bundled(name, folders)).toList();
            Path out = requireNonNullElse(folder, folders.bundle());
            Workspace workspace = workspace(true, workers);
            Manifest manifest =
                    names.isEmpty() ? Runner.bundle(plans, workspace, out) : Runner.addToBundle(plans, workspace, out);
            long bytes =
                    manifest.stages().stream().mapToLong(Manifest.Entry::bytes).sum();
            print("%d stages, %.1f MB", manifest.stages().size(), bytes / 1e6);
            if (bytes > MOST_BYTES) {
                fail("the bundle is over 25 MB. Move bulky variants out of experiments/ before committing it.");
            }
        }

        private static Plan bundled(String name, Folders folders) {
            Plan plan = ExperimentFile.named(name, folders.experiments());
            if (!plan.isBundled()) {
                throw new InputException(
                        name + " says 'bundled: false'. Remove that line, or name another experiment.");
            }
            return plan;
        }
    }

    @Command(name = "export", description = "Write a system's views of a dataset as ARFF or LIBSVM.")
    static final class Export extends Subcommand {
        @Parameters(
                index = "0",
                paramLabel = "DATASET",
                description = "Such as sap, or '{use: own, labels: mine.csv}'.")
        private String dataset;

        @Parameters(index = "1", paramLabel = "SYSTEM", description = "Such as '{use: hermes, views: [message]}'.")
        private String system;

        @Parameters(index = "2", paramLabel = "FILE", description = "Ending in .arff or .libsvm.")
        private Path file;

        @Option(names = "--split", paramLabel = "PART", description = "The folds to list (default: twins).")
        private String split = "twins";

        @Override
        void run(Workers workers) {
            Part<Dataset> data = Dataset.KIND.read(YamlFile.parse(dataset));
            Part<Classifier> named = data.get().systems().read(YamlFile.parse(system));
            new Matrix(data, named, workspace(false, workers)).write(file, Split.KIND.read(YamlFile.parse(split)));
            remark("Wrote %s, with .rows.csv and .terms.csv beside it", file);
        }
    }
}
