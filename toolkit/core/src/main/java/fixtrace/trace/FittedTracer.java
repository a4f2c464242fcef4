package fixtrace.trace;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.learn.Model;
import fixtrace.learn.View;
import fixtrace.learn.system.SavedSystem;
import fixtrace.plugin.Part;
import fixtrace.rank.Choice;
import fixtrace.rank.Rankers;
import fixtrace.rank.Shortlist;
import fixtrace.source.lineage.Lineages;
import fixtrace.store.ModelFile;
import fixtrace.store.Stage;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A trained ranker of an advisory's candidate commits. */
public final class FittedTracer {
    /** The name of its system, and of the shipped model. */
    public static final String OURS = "tracer";

    private final Map<String, TraceView> views = new LinkedHashMap<>();
    private final Model model;
    private final Stage identity;
    private final Lineages learnedFrom;

    private FittedTracer(ModelFile<SavedSystem> file, String checksum) {
        List<Part<View<?>>> parts = file.model().views();
        parts.forEach(view -> views.put(view.name(), TraceView.TRACES.of(view)));
        this.model = file.model().model();
        this.identity =
                Stage.of(OURS, 1, Lists.asList(checksum, parts.toArray()).toArray());
        this.learnedFrom = Lineages.recordedIn(file.provenance());
    }

    /** The model in a file that {@code train tracer} wrote, or else the shipped one. */
    public static FittedTracer saved(Optional<Path> file) {
        String kind = file.isPresent() ? Rankers.KIND.name() : OURS;
        return new FittedTracer(ModelFile.read(kind, file, SavedSystem.class), ModelFile.checksum(kind, file));
    }

    /** All that its scores depend on, apart from the advisory and the history. */
    public Stage identity() {
        return identity;
    }

    /** The repositories that its file records. */
    public Lineages learnedFrom() {
        return learnedFrom;
    }

    /** For each candidate, the probability that it is the fix. */
    public Choice choose(Shortlist<Search, CandidateCommit> shortlist, Workers workers) {
        var prepared = Maps.transformValues(views, view -> view.preparedFor(List.of(shortlist), workers));
        return Choice.of(
                shortlist.rows(prepared).stream().mapToDouble(model::score).toArray());
    }
}
