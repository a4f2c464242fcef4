package fixtrace.experiment.data.links;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.KnownLinks;
import fixtrace.io.Checksums;
import fixtrace.learn.system.Trees;
import fixtrace.link.Linker;
import fixtrace.link.learned.LearnedLinker;
import fixtrace.link.learned.Match;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.plugin.Part;
import fixtrace.rank.Query;
import fixtrace.store.Stage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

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
        this.apache = new LinkData(KnownLinks.KIND.named("apache"), workspace);
        this.sap = new LinkData(KnownLinks.KIND.named("sap"), workspace);
        this.apacheProjects = apache.projects();
    }

    String checksum() {
        return Checksums.of(apache.checksum() + " " + sap.checksum() + linker.featureChecksum());
    }

    /** Trained on all links. */
    public Trees all() {
        return trainer().apply(issues -> true);
    }

    /** For each commit's issues, a linker trained without their projects. Each of the five Apache projects is left out alone, and all others together. */
    List<Linker> notTrainedOn(List<List<String>> issues) {
        var unused = trainer(); // on all threads, before each fit takes one
        List<Set<String>> excluded = Lists.transform(issues, this::groups);
        workspace.workers().map("training linkers", excluded.stream().distinct().toList(), this::without);
        return excluded.stream().map(this::without).toList();
    }

    private Linker without(Set<String> excluded) {
        return workspace.loaded(
                List.of("linker", Stage.identity(part), excluded),
                () -> linker.with(trainer().apply(issues -> Collections.disjoint(groups(issues), excluded))));
    }

    Set<String> groups(Collection<String> issues) {
        return issues.stream()
                .map(Issue::projectOf)
                .map(project -> apacheProjects.contains(project) ? project : "")
                .collect(toSet());
    }

    /** It has each commit once for each of the {@link Search#TIMES}. One in three searches the corpus, and the others their project. */
    private Function<Predicate<Set<String>>, Trees> trainer() {
        return workspace.loaded(List.of("trainer", Stage.identity(part)), () -> {
            List<Query<Commit, Match>> queries = new ArrayList<>();
            for (LinkData links : List.of(apache, sap)) {
                for (String when : Search.TIMES) {
                    queries.addAll(links.queries(i -> new Search(i % 3 == 0 ? "corpus" : "project", when), false));
                }
            }
            return linker.trainer(queries, workspace.workers());
        });
    }
}
