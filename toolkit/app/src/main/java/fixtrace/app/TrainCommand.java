package fixtrace.app;

import static java.util.Objects.requireNonNullElse;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.experiment.data.pairs.FollowUps;
import fixtrace.experiment.data.tracing.Tracing;
import fixtrace.experiment.task.Training;
import fixtrace.hermes.Detector;
import fixtrace.io.YamlFile;
import fixtrace.learn.system.Classifier;
import fixtrace.link.Linker;
import fixtrace.model.InputException;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.rank.Rankers;
import fixtrace.store.ModelFile;
import fixtrace.store.OutputFile;
import fixtrace.supbc.Finder;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.trace.FittedTracer;
import fixtrace.trace.TraceView;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "train", description = "Train a model, by default the one that the commands use, and write its file.")
final class TrainCommand extends Subcommand {
    /** Our systems, the first of which the commands use, the dataset that they learn from, and the dataset of the paper's systems. */
    private record Defaults(Kind<Classifier> kind, List<String> systems, String dataset, String papersDataset) {}

    private static final String TRACES = "{use: tracing, without-fixes: true}";

    private static final Defaults DETECTOR =
            new Defaults(Detector.KIND, List.of("contextual", "polyglot"), Advisories.NAME, "sap");
    private static final Defaults FINDER = new Defaults(
            Finder.KIND,
            List.of(FittedFinder.OURS),
            "{use: follow-ups, labels: declared-and-read, others: 1}",
            "supplements");

    private static final Defaults TRACER = new Defaults(Rankers.KIND, List.of(FittedTracer.OURS), TRACES, TRACES);

    @Parameters(index = "0", paramLabel = "KIND", description = "detector, finder, linker or tracer.")
    private String kind;

    @Parameters(index = "1", paramLabel = "FILE", description = "The model file to write, ending in .json.gz.")
    private Path file;

    @Option(names = "--system", paramLabel = "PART", description = "What to train (default: ours for the dataset).")
    private @Nullable String system;

    @Option(
            names = "--dataset",
            paramLabel = "PART",
            description =
                    "Such as sap or '{use: own, labels: mine.csv}' (default: the shipped model's, or for another --system the paper's).")
    private @Nullable String dataset;

    @Option(
            names = "--without",
            paramLabel = "PROJECT",
            description = "Leave a project out, by its name or a clone's path or URL. May be repeated.")
    private List<String> without = new ArrayList<>();

    @Override
    void run(Workers workers) {
        kind = Value.of(kind).oneOf("kind of model", List.of("detector", "finder", "linker", "tracer"));
        OutputFile.check(file, "json.gz");
        Workspace workspace = workspace(false, workers);
        ModelFile<?> model = kind.equals("linker") ? linker(workspace) : classifier(workspace);
        OutputFile.write(file, model::write, err()::println);
        err().println("Wrote " + file);
    }

    private ModelFile<?> linker(Workspace workspace) {
        if (dataset != null || !without.isEmpty()) {
            throw new InputException(
                    "A linker is trained on all explicit links in FIXTRACE_DATA. Leave out --dataset and --without.");
        }
        return Training.linker(Linker.KIND.read(YamlFile.parse(requireNonNullElse(system, "fielded"))), workspace);
    }

    private ModelFile<?> classifier(Workspace workspace) {
        Part<Dataset> data = Dataset.KIND.read(YamlFile.parse(dataset == null ? ourDataset() : dataset));
        if (!data.get().systems().equals(defaults().kind())
                || kind.equals("tracer") != data.get().views().contains(TraceView.TRACES)) {
            throw new InputException("The dataset " + data.name() + " trains a "
                    + data.get().systems().name() + ", not a " + kind + ".");
        }
        ModelFile<?> model =
                Training.system(data, YamlFile.parse(requireNonNullElse(system, ourSystem(data))), without, workspace);
        Value.of(model.provenance().getOrDefault("data", List.of())).list().forEach(note -> err().println(note.text()));
        return model;
    }

    private Defaults defaults() {
        return switch (kind) {
            case "detector" -> DETECTOR;
            case "finder" -> FINDER;
            default -> TRACER;
        };
    }

    private String ourDataset() {
        Defaults ours = defaults();
        boolean shipped = system == null
                || ours.systems()
                        .contains(ours.kind().read(YamlFile.parse(system)).name());
        return shipped ? ours.dataset() : ours.papersDataset();
    }

    private static String ourSystem(Part<Dataset> data) {
        return Map.of(
                        FollowUps.NAME,
                        FINDER.systems().get(0),
                        Tracing.NAME,
                        FittedTracer.OURS,
                        Advisories.NAME,
                        DETECTOR.systems().get(0))
                .getOrDefault(data.name(), "fixtrace");
    }
}
