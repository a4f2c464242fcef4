package fixtrace.experiment.data.tracing;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.rank.Rankers;
import fixtrace.trace.TraceView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Advisories whose fixes are known. Each is a query, with a row for every commit on its shortlist. */
public record Tracing(Part<Dataset> part) implements Dataset {
    public static final String NAME = "tracing";

    /** The source file with the advisories' texts, as OSV records. */
    public static final String TEXTS = "advisories/records.jsonl.gz";

    private static final Setting<Optional<Path>> RECORDS =
            Setting.path("records", "your own OSV records that link their fixes: a file, folder or zip");
    private static final Setting<Boolean> SMALL = Setting.flag("small", false, "only the 32 small repositories");
    private static final Setting<Boolean> DESIGN =
            Setting.flag("design", false, "without the repositories that are set aside");
    private static final Setting<String> SEARCH =
            Setting.choice("search", "the commits behind the head, or those of all branches and tags", "head", "all");
    private static final Setting<Boolean> WITHOUT_FIXES = Setting.flag(
            "without-fixes", false, "each advisory once more with its fixes taken away, where no answer is right");

    @Override
    public Kind<Classifier> systems() {
        return Rankers.KIND;
    }

    @Override
    public List<ViewKind<?>> views() {
        return List.of(TraceView.TRACES);
    }

    @Override
    public Loaded load(Workspace workspace) {
        LinkedAdvisories advisories = part.get(RECORDS)
                .<LinkedAdvisories>map(path -> new OwnRecords(path, workspace))
                .orElseGet(() -> new Benchmark(new Advisories(part.get(SMALL), part.get(DESIGN)), workspace));
        return new StoredQueries(advisories, part.get(SEARCH).equals("all"), part.get(WITHOUT_FIXES), workspace).rows();
    }

    public static final class Provider implements PluginProvider {
        @Override
        public List<Plugin<?>> plugins() {
            String about =
                    "Advisories with their links hidden, and the commits that may fix them. [needs 'data get tracing', unless small]";
            return List.of(
                    Plugin.of(Dataset.KIND, NAME, about, Tracing::new, RECORDS, SMALL, DESIGN, SEARCH, WITHOUT_FIXES));
        }
    }
}
