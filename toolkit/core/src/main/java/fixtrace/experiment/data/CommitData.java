package fixtrace.experiment.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Hermes;
import fixtrace.hermes.IssueView;
import fixtrace.hermes.Projects;
import fixtrace.learn.Classifier;
import fixtrace.learn.Column;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.SparseVector;
import fixtrace.learn.VectorCodec;
import fixtrace.learn.View;
import fixtrace.link.Recovery;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.source.file.CommitFile;
import fixtrace.store.Checksums;
import fixtrace.store.Codec;
import fixtrace.store.FormerViews;
import fixtrace.store.Stage;
import fixtrace.work.Memo;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Labelled commits in one workspace: their listing, their twins and the counts of their views. */
final class CommitData implements Dataset.Loaded {
    private final Workspace workspace;
    private final CommitSource source;
    private final boolean linkedOnly;
    private final List<Listed> listing;
    private final List<String> keys;
    private final List<Example> examples;
    private final CommitLinks links;
    private final Stage identity;
    private final List<String> sourceNotes;
    private final Memo columns = new Memo();

    /** @param time null if the commit has no patch, and so cannot be used */
    record Listed(
            String repo, String id, boolean label, @Nullable Instant time, int size) {}

    /**
     * @param linkedOnly evaluate a system only on the commits that have an issue under its settings
     * @param sameProject the value of {@link Annotations#PROJECTS}
     */
    CommitData(
            Workspace workspace, CommitSource source, boolean linkedOnly, Annotations annotations, Value sameProject) {
        this.sourceNotes = new ArrayList<>(annotations.notes());
        this.workspace = workspace;
        this.source = source;
        this.linkedOnly = linkedOnly;
        this.listing = workspace
                .store()
                .list(
                        Stage.of("commits", 1, source.checksum()),
                        Listed.class,
                        () -> source.entries().get().stream().map(this::listed).toList());
        List<Listed> usable =
                listing.stream().filter(commit -> commit.time() != null).toList();
        this.keys = usable.stream()
                .map(commit -> CommitSource.key(commit.repo(), commit.id()))
                .toList();
        List<String> repos = Lists.transform(usable, Listed::repo);
        List<String> ids = Lists.transform(usable, Listed::id);
        List<String> projects = Projects.of(
                repos, ids, annotations.with(sameProject, new TreeSet<>(repos)).projects());
        int[] twins = twins(ids, projects);
        List<Example> rows = new ArrayList<>();
        for (int i = 0; i < usable.size(); i++) {
            Listed commit = usable.get(i);
            String key = keys.get(i);
            Set<String> tags = Maps.filterValues(annotations.tags(), tagged -> tagged.contains(key))
                    .keySet();
            rows.add(new Example(
                    commit.repo(),
                    List.of(commit.id()),
                    projects.get(i),
                    commit.label(),
                    requireNonNull(commit.time()),
                    commit.size(),
                    twins[i],
                    tags));
        }
        this.examples = List.copyOf(rows);
        this.links = new CommitLinks(workspace, source, examples);
        this.identity = Stage.of("commits", 1, source.checksum(), linkedOnly, Checksums.of(examples.toString()));
    }

    static String key(Example example) {
        return CommitSource.key(example.repo(), example.ids().get(0));
    }

    private Listed listed(CommitFile.Entry entry) {
        Commit commit = entry.commit();
        boolean label = entry.label()
                .orElseThrow(() -> new InputException(
                        "The commit " + commit.id() + " of " + source.name() + " has no label. Give each a 'label'."));
        return new Listed(
                commit.repo(), commit.id(), label, entry.hasPatch() ? commit.time() : null, commit.changedLines());
    }

    private int[] twins(List<String> ids, List<String> projects) {
        List<SparseVector> patches = commitVectors(View.KIND.named("patch")).stream()
                .map(Optional::orElseThrow)
                .toList();
        List<CommitTwins.Kinship> kinships = kinships();
        return workspace.loaded(
                List.of("twins", source.checksum(), projects),
                () -> CommitTwins.groups(ids, projects, patches, kinships));
    }

    private List<CommitTwins.Kinship> kinships() {
        Stage stage = Stage.of("kinship", 1, source.checksum());
        if (workspace.isArchive() && !workspace.store().isBundled(stage)) {
            sourceNotes.add(
                    "The archive holds nothing of the messages, so its twins are found by their patches alone.");
            return Collections.nCopies(keys.size(), CommitTwins.Kinship.UNKNOWN);
        }
        return workspace
                .store()
                .results(stage, Codec.listsOf(CommitTwins.Kinship.class))
                .get(
                        keys,
                        missing -> source.commits(missing).stream()
                                .map(commit -> List.of(CommitTwins.Kinship.of(commit)))
                                .toList())
                .stream()
                .map(Iterables::getOnlyElement)
                .toList();
    }

    @Override
    public String name() {
        return source.name();
    }

    @Override
    public Stage identity() {
        return Stage.of("commits", 1, identity, source.issues().get().checksum());
    }

    @Override
    public List<Example> examples() {
        return examples;
    }

    @Override
    public List<String> idColumns() {
        return List.of("repo", "commit");
    }

    @Override
    public int[] evaluated(Part<Classifier> system) {
        if (!linkedOnly) {
            return Dataset.Loaded.super.evaluated(system);
        }
        List<List<String>> issues = links.issues(Recovery.of(system));
        return IntStream.range(0, issues.size())
                .filter(i -> !issues.get(i).isEmpty())
                .toArray();
    }

    @Override
    public List<List<Column>> columns(List<Part<Classifier>> systems) {
        return systems.stream()
                .map(system -> system.get(Classifier.VIEWS).stream()
                        .map(view -> column(view, system))
                        .toList())
                .toList();
    }

    private Column column(Part<View<?>> view, Part<Classifier> system) {
        if (view.get() instanceof IssueView ofIssue) {
            List<List<String>> linked = links.issues(Recovery.of(system));
            return columns.get(
                    List.of(view.key(), linked), () -> new Column(view.name(), issueVectors(view, ofIssue, linked)));
        }
        return columns.get(view.key(), () -> new Column(view.name(), commitVectors(view)));
    }

    private List<Optional<SparseVector>> commitVectors(Part<View<?>> view) {
        if (!(view.get() instanceof CommitView ofCommit)) {
            throw view.error(
                    "the view '" + view.name() + "' looks at neither commits nor issues, so a detector cannot use it");
        }
        Stage stage = Stage.of(view.name() + " counts", 1, source.checksum(), view);
        boolean olderArchive = workspace.isArchive() && !workspace.store().isBundled(stage);
        return workspace
                .store()
                .results(olderArchive ? FormerViews.inOlderArchive(stage) : stage, new VectorCodec())
                .get(
                        keys,
                        missing -> workspace
                                .workers()
                                .map(view.name() + " counts", source.commits(missing), ofCommit::vector));
    }

    private List<Optional<SparseVector>> issueVectors(
            Part<View<?>> view, IssueView ofIssue, List<List<String>> linked) {
        Issues issues = source.issues().get();
        List<String> needed = linked.stream().flatMap(List::stream).distinct().toList();
        Map<String, Optional<SparseVector>> byKey = new HashMap<>();
        Streams.forEachPair(
                needed.stream(),
                workspace
                        .store()
                        .results(Stage.of(view.name() + " counts", 1, issues.checksum(), view), new VectorCodec())
                        .get(
                                needed,
                                missing -> workspace
                                        .workers()
                                        .map(
                                                view.name() + " counts",
                                                missing.stream()
                                                        .map(issues.corpus().get()::find)
                                                        .map(Optional::orElseThrow)
                                                        .toList(),
                                                ofIssue::vector))
                        .stream(),
                byKey::put);
        return linked.stream()
                .map(own ->
                        own.stream().map(byKey::get).flatMap(Optional::stream).toList())
                .map(vectors ->
                        vectors.isEmpty() ? Optional.<SparseVector>empty() : Optional.of(SparseVector.sum(vectors)))
                .toList();
    }

    @Override
    public Set<String> terms(Part<View<?>> view, Part<Classifier> system) {
        Stream<Counts> counts = view.get() instanceof IssueView ofIssue
                ? links.issues(Recovery.of(system)).stream()
                        .flatMap(List::stream)
                        .distinct()
                        .map(source.issues().get().corpus().get()::find)
                        .flatMap(Optional::stream)
                        .map(ofIssue::of)
                : source.commits().stream().map(((CommitView) view.get())::of);
        return counts.filter(Objects::nonNull)
                .flatMap(own -> own.asMap().keySet().stream())
                .collect(toSet());
    }

    @Override
    public List<Score> describe() {
        Score.Place place = Score.Place.of(name(), Score.ALL);
        Part<Classifier> hermes = Hermes.paper().part();
        double unlinked = without(links.explicit());
        Map<Integer, Long> groupSizes = examples.stream().collect(groupingBy(Example::twins, counting()));
        return List.of(
                place.score("commits", examples.size()),
                place.score("fixes", (double)
                        examples.stream().filter(Example::label).count()),
                place.score("naming-an-issue", examples.size() - unlinked),
                place.score("share-naming-none", unlinked / examples.size()),
                place.score("left-by-frlink", without(links.issues(Recovery.of(hermes)))),
                place.score(
                        "share-left-within-project",
                        without(links.issues(Recovery.of(hermes.with("same-project", true)))) / unlinked),
                place.score(
                        "share-of-fixes-with-twin",
                        examples.stream()
                                .filter(Example::label)
                                .mapToDouble(fix -> groupSizes.getOrDefault(fix.twins(), 0L) > 1 ? 1 : 0)
                                .average()
                                .orElse(Double.NaN)));
    }

    private static double without(List<List<String>> issues) {
        return (double) issues.stream().filter(List::isEmpty).count();
    }

    CommitLinks links() {
        return links;
    }

    @Override
    public List<String> notes() {
        String used = String.format(
                Locale.ROOT,
                "The dataset %s has %,d usable commits, %,d of them fixes.",
                name(),
                examples.size(),
                examples.stream().filter(Example::label).count());
        int lost = listing.size() - examples.size();
        String patchless = String.format(
                Locale.ROOT,
                " Of the %,d that it lists, %,d are left out because their patch is not available.",
                listing.size(),
                lost);
        return Stream.concat(Stream.of(lost == 0 ? used : used + patchless), sourceNotes.stream())
                .toList();
    }
}
