package fixtrace.experiment;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import de.bwaldvogel.liblinear.Linear;
import fixtrace.io.Checksums;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Registry.Jar;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Code;
import fixtrace.store.Store;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import opennlp.tools.stemmer.PorterStemmer;
import org.apache.commons.statistics.descriptive.Quantile;
import org.eclipse.jgit.lib.Repository;
import weka.core.Instances;

/**
 * What a result was computed from. It holds no times, so that equal runs write equal files.
 *
 * @param base where the experiment's relative paths start; itself relative to the toolkit's folder or to {@code ~}, if it lies there
 * @param commit the commit of the toolkit's checkout
 * @param build the checksum of the library itself, which also shows uncommitted changes
 * @param inputs the checksum of each input
 * @param systems each system with all its settings; seeds and splits are in the experiment
 */
public record Provenance(
        int format,
        String experiment,
        String base,
        boolean replayable,
        boolean fromSource,
        String commit,
        String build,
        String java,
        List<String> libraries,
        List<Jar> plugins,
        Map<String, String> inputs,
        List<UsedStage> stages,
        List<Map<String, Object>> systems) {
    public static final int FORMAT = 1;

    private static final Supplier<String> BUILD =
            Suppliers.memoize(() -> Checksums.ofTrees(List.of(Code.locationOf(Provenance.class))));

    public record UsedStage(String name, String key, Store.Origin origin) {}

    static Provenance of(Plan plan, List<TaskOutput> outputs, Store.Trace trace, Workspace workspace) {
        Path home = workspace.folders().home();
        List<Jar> jars = Lists.transform(Registry.jars(), jar -> new Jar(new File(jar.path()).getName(), jar.sha256()));
        List<UsedStage> stages = new ArrayList<>();
        trace.stages()
                .forEach((stage, origin) -> stages.add(new UsedStage(stage.name(), Redaction.of(stage.key()), origin)));
        return new Provenance(
                FORMAT,
                plan.name(),
                Redaction.of((plan.base().startsWith(home) ? home.relativize(plan.base()) : plan.base()).toString()),
                plan.isReplayable(),
                workspace.fromSource(),
                commitOf(home),
                BUILD.get(),
                Runtime.version().toString(),
                libraryJars(),
                List.copyOf(jars),
                trace.inputs(),
                stages,
                outputs.stream().map(TaskOutput::systems).toList());
    }

    /** The jars of the libraries that results depend on. Their names hold their versions. */
    public static List<String> libraryJars() {
        return Stream.of(Instances.class, Linear.class, PorterStemmer.class, Repository.class, Quantile.class)
                .map(type -> Code.locationOf(type).getFileName().toString())
                .toList();
    }

    /** The commit that the toolkit's checkout is at; empty outside a checkout. */
    public static String commitOf(Path home) {
        if (!Files.exists(home.resolve(".git"))) {
            return "";
        }
        try (GitRepository checkout = GitRepository.open(home)) {
            return checkout.resolve("HEAD");
        } catch (InputException noCommitYet) {
            return "";
        }
    }

    /** Says which features and links were stored, and which ran live. The other stages only keep the books. */
    public String origins() {
        return origins("Read from the bundle: ", Store.Origin.BUNDLE)
                + origins("Computed from source data: ", Store.Origin.SOURCE)
                + (stages.stream().anyMatch(Provenance::isStoredRanking)
                        ? "Linkers whose links or rankings were read were neither trained nor run again. All other training"
                        : "Any training")
                + ", and all measuring, ran live."
                + (replayable ? "" : " Not replayable: it uses a lambda or object that no plug-in offers.");
    }

    private static boolean isStoredRanking(UsedStage stage) {
        return stage.origin() == Store.Origin.BUNDLE && stage.name().matches("(?!explicit |true ).* (links|rankings)");
    }

    private String origins(String lead, Store.Origin origin) {
        String names = stages.stream()
                .filter(stage -> stage.origin() == origin)
                .map(UsedStage::name)
                .filter(name -> name.matches(".* (counts|links|rankings)|(pair|candidate) .*|pull requests|shortlists"))
                .distinct()
                .collect(joining(", "));
        return names.isEmpty() ? "" : lead + names + ". ";
    }
}
