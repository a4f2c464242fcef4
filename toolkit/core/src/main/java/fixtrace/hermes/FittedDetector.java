package fixtrace.hermes;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.hermes.HistoryView.InHistory;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.learn.Row;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.SavedSystem;
import fixtrace.learn.system.TwoSteps;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.plugin.Part;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import fixtrace.store.Stage;
import fixtrace.text.Diffs;
import java.nio.file.Path;
import java.util.ArrayList;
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
     * @param context what the history around it shows, whether that raised the score or not
     */
    public record Reasons(List<String> words, List<Diffs.Line> lines, List<String> files, List<String> context) {}

    private final Map<String, View<?>> views = new LinkedHashMap<>();
    private final TwoSteps model;
    private final Stage identity;
    private final Lineages learnedFrom;

    /** The checksum identifies the model in the cache. */
    public FittedDetector(SavedSystem trained, String checksum, Lineages learnedFrom) {
        List<Part<View<?>>> parts = trained.views();
        ViewKind.require(List.of(CommitView.COMMITS, HistoryView.HISTORIES), parts, "a scan");
        parts.forEach(view -> views.put(view.name(), view.get()));
        List<Object> inputs = Lists.asList(checksum, parts.toArray());
        this.identity = Stage.of("detector", 1, inputs.toArray());
        this.model = TwoSteps.of(trained.model());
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

    /** Whether that holds even for the {@link #firstScore}. It does not for the shipped detector. */
    public boolean asksHistoryFirst() {
        return firstViews().values().stream().anyMatch(HistoryView.class::isInstance);
    }

    /** As if nothing were known around the commit. It is an error if the detector {@link #asksHistoryFirst}. */
    public double score(Commit commit) {
        if (asksHistoryFirst()) {
            throw new InputException("This detector asks the history. Call score(commit, History.of(repository)).");
        }
        return score(commit, History.of(List.of(commit)));
    }

    public double score(Commit commit, History history) {
        return score(firstScore(commit, history), history.revision(commit.id()), history);
    }

    /** The costly part of a score, which reads the patch. It can be kept. */
    public double firstScore(Commit commit, History history) {
        return model.first().score(row(firstViews(), commit, history));
    }

    /** Corrects a {@link #firstScore} by the history around the commit. */
    public double score(double firstScore, Revision commit, History history) {
        Map<String, Optional<SparseVector>> context = Maps.toMap(model.context(), name -> {
            View<?> view = requireNonNull(views.get(name));
            return view instanceof ContextView it
                    ? Optional.ofNullable(it.around(commit, history)).map(Counts::hashed)
                    : vector(view, history.commit(commit.id()), history);
        });
        return model.corrected(firstScore, Row.of(context)) - model.threshold();
    }

    private Map<String, View<?>> firstViews() {
        return Maps.filterKeys(views, name -> !model.context().contains(name));
    }

    private static Row row(Map<String, View<?>> views, Commit commit, History history) {
        return Row.of(Maps.transformValues(views, view -> vector(view, commit, history)));
    }

    private static Optional<SparseVector> vector(View<?> view, Commit commit, History history) {
        return view instanceof HistoryView it
                ? it.vector(new InHistory(commit, history))
                : ((CommitView) view).vector(commit);
    }

    /** The words, lines and files that weigh most, and what lies around the commit and its backports. */
    public Reasons reasons(Commit commit, List<String> backports, History history) {
        List<Revision> copies =
                Lists.transform(Lists.asList(commit.id(), backports.toArray(String[]::new)), history::revision);
        List<String> context = new ArrayList<>();
        for (ContextView view : Iterables.filter(views.values(), ContextView.class)) {
            view.says(copies, history).ifPresent(context::add);
        }
        var contributions = model.first().contributions(row(firstViews(), commit, history));
        return new Attribution(views, contributions, commit).reasons(context);
    }
}
