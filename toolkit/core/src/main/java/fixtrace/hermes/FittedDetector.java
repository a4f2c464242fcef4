package fixtrace.hermes;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.SavedSystem;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A trained detector, ready to score commits. A score is the lead over the model's threshold. It is no
 * probability: fixes are far more common in the training data than in a real history.
 */
public final class FittedDetector {
    private final Map<String, CommitView> views = new LinkedHashMap<>();
    private final Model model;
    private final Stage identity;
    private final Lineages learnedFrom;

    /** The checksum identifies the model in the cache. */
    public FittedDetector(SavedSystem trained, String checksum) {
        this(trained, checksum, new Lineages(List.of()));
    }

    private FittedDetector(SavedSystem trained, String checksum, Lineages learnedFrom) {
        this.learnedFrom = learnedFrom;
        List<Part<View<?>>> parts = trained.views();
        ViewKind.require(List.of(CommitView.COMMITS), parts, "a scan");
        parts.forEach(view -> views.put(view.name(), CommitView.COMMITS.of(view)));
        this.model = trained.model();
        this.identity =
                Stage.of("detector", 1, Lists.asList(checksum, parts.toArray()).toArray());
    }

    /** The model in a file, or else the shipped one. */
    public static FittedDetector saved(Optional<Path> file) {
        ModelFile<SavedSystem> read = ModelFile.read(Detector.KIND.name(), file, SavedSystem.class);
        return new FittedDetector(
                read.model(), ModelFile.checksum(Detector.KIND.name(), file), Lineages.recordedIn(read.provenance()));
    }

    /** The repositories that its file records. */
    public Lineages learnedFrom() {
        return learnedFrom;
    }

    /** All that its scores depend on. */
    public Stage identity() {
        return identity;
    }

    public double score(Commit commit) {
        return model.score(row(commit)) - model.threshold();
    }

    private Row row(Commit commit) {
        return Row.of(Maps.transformValues(views, view -> view.vector(commit)));
    }

    public Reasons reasons(Commit commit) {
        return new Attribution(views, model.contributions(row(commit)), commit).reasons();
    }
}
