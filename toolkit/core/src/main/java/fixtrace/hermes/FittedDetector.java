package fixtrace.hermes;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.hermes.HistoryView.InHistory;
import fixtrace.history.History;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.SavedSystem;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import fixtrace.store.Stage;
import fixtrace.text.Diffs;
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
    /**
     * What added most to a commit's score, as it stands in the commit, the heaviest first.
     *
     * @param words phrases of the message
     */
    public record Reasons(List<String> words, List<Diffs.Line> lines, List<String> files) {}

    private final Map<String, View<?>> views = new LinkedHashMap<>();
    private final Model model;
    private final Stage identity;
    private final Lineages learnedFrom;

    /** The checksum identifies the model in the cache. */
    public FittedDetector(SavedSystem trained, String checksum, Lineages learnedFrom) {
        List<Part<View<?>>> parts = trained.views();
        ViewKind.require(List.of(CommitView.COMMITS, HistoryView.HISTORIES), parts, "a scan");
        parts.forEach(view -> views.put(view.name(), view.get()));
        List<Object> inputs = Lists.asList(checksum, parts.toArray());
        this.identity = Stage.of("detector", 1, inputs.toArray());
        this.model = trained.model();
        this.learnedFrom = learnedFrom;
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

    /** All that its scores depend on, apart from the commit and any history. */
    public Stage identity() {
        return identity;
    }

    /** Whether it has a {@link HistoryView}, so that a new commit or tag can change any score. */
    public boolean asksHistory() {
        return views.values().stream().anyMatch(HistoryView.class::isInstance);
    }

    /** For a detector that does not {@link #asksHistory ask the history}. */
    public double score(Commit commit) {
        if (asksHistory()) {
            throw new InputException("This detector asks the history. Call score(commit, History.of(repository)).");
        }
        return score(commit, History.of(List.of(commit)));
    }

    public double score(Commit commit, History history) {
        return model.score(row(commit, history)) - model.threshold();
    }

    private Row row(Commit commit, History history) {
        InHistory asked = new InHistory(commit, history);
        return Row.of(Maps.transformValues(
                views, view -> view instanceof HistoryView it ? it.vector(asked) : ((CommitView) view).vector(commit)));
    }

    /** The words, lines and files that weigh most. What the history adds to a score is not among them. */
    public Reasons reasons(Commit commit, History history) {
        return new Attribution(views, model.contributions(row(commit, history)), commit).reasons();
    }
}
