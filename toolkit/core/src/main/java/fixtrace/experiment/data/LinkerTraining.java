package fixtrace.experiment.data;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import fixtrace.experiment.Workspace;
import fixtrace.learn.Trees;
import fixtrace.link.LearnedLinker;
import fixtrace.link.Linker;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.plugin.Part;
import fixtrace.store.Checksums;
import fixtrace.store.Stage;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Trains a learned linker on the explicit links of the link sets {@code apache} and {@code sap}. No fix label is used. */
public final class LinkerTraining {
    private final Workspace workspace;
    private final Part<Linker> part;
    private final LearnedLinker linker;
    private final LinkData apache;
    private final LinkData sap;
    private final Set<String> apacheProjects;

    public LinkerTraining(Workspace workspace, Part<Linker> part) {
        if (!(part.get() instanceof LearnedLinker learned)) {
            throw new InputException("The linker '" + part.name() + "' learns nothing, so it cannot be trained.");
        }
        this.workspace = workspace;
        this.part = part;
        this.linker = learned;
        this.apache = Datasets.apacheLinks(workspace);
        this.sap = Datasets.sapLinks(workspace);
        this.apacheProjects = apache.projects();
    }

    String checksum() {
        return Checksums.of(apache.checksum() + " " + sap.checksum() + linker.signalChecksum());
    }

    /** Trained on all links. */
    public Trees all() {
        return trainer().apply(query -> true);
    }

    /** Trains, in parallel, all that {@link #notTrainedOn} will be asked for. */
    void prepare(List<List<String>> issues) {
        var unused = trainer(); // on all threads, before each fit takes one
        workspace
                .workers()
                .map(
                        "training linkers",
                        List.copyOf(issues.stream()
                                .collect(toMap(this::groups, own -> own, (first, second) -> first))
                                .values()),
                        this::notTrainedOn);
    }

    /** Trained without the issues' project. Each of the five Apache projects is left out alone, and all others together. */
    Linker notTrainedOn(List<String> issues) {
        Set<String> excluded = groups(issues);
        return workspace.loaded(
                List.of("linker", Stage.identity(part), excluded),
                () -> linker.with(trainer().apply(query -> Collections.disjoint(groups(query.issues()), excluded))));
    }

    private Set<String> groups(List<String> issues) {
        return issues.stream()
                .map(Issue::projectOf)
                .map(project -> apacheProjects.contains(project) ? project : "")
                .collect(toSet());
    }

    private Function<Predicate<LearnedLinker.Query>, Trees> trainer() {
        return workspace.loaded(
                List.of("trainer", Stage.identity(part)),
                () -> linker.trainer(
                        Stream.concat(apache.queries().stream(), sap.queries().stream())
                                .toList(),
                        workspace.workers()));
    }
}
