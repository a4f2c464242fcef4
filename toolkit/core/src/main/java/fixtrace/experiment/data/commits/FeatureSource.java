package fixtrace.experiment.data.commits;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.hermes.CommitView;
import fixtrace.io.Checksums;
import fixtrace.io.Text;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.learn.VectorCodec;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.store.FormerViews;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The one way that the counts of commits arrive. A view's counts are taken from the store (the bundle or archive, or else
 * the cache). What is missing there is computed, from the {@link Edition} that {@link #choose} picks for the view.
 */
final class FeatureSource {
    /** How many commits a {@link CommitView.Batched} gets at once. */
    private static final int BATCH = 1000;

    /**
     * Commits to compute from: those that the dataset lists, or those of them that {@code data get rebuild} read again.
     *
     * @param name stands for them in the keys of stages
     */
    private record Edition(String name, List<String> keys, Function<String, Commit> read) {}

    private final Workspace workspace;
    private final LabelledCommits dataset;
    private final Edition listed;
    private final Supplier<Optional<Edition>> rebuilt;
    /** By the view's key. */
    private final Map<String, Edition> chosen = new HashMap<>();

    private final Map<String, ViewColumn> columns = new HashMap<>();

    FeatureSource(String name, ListedCommits source, List<String> keys) {
        this.workspace = source.workspace();
        this.dataset = source.dataset();
        this.listed = new Edition(source.checksum(), keys, source::commit);
        this.rebuilt = Suppliers.memoize(() -> dataset.canBeRebuilt() ? rebuilt(name) : Optional.empty());
    }

    /** Empty if {@code data get rebuild} has not been run. An archive keeps which commits could be read. */
    private Optional<Edition> rebuilt(String name) {
        FetchedCommits fetched = new FetchedCommits(workspace, name);
        Stage stage = Stage.of("rebuilt", 1, name).forOneRun();
        if (fetched.isEmpty() && !workspace.store().isBundled(stage)) {
            return Optional.empty();
        }
        List<String> keys = workspace.store().list(stage, String.class, () -> fetched.among(listed.keys()));
        workspace.store().used("rebuilt commits of " + name, Checksums.of(keys.toString()));
        Function<String, Optional<Commit>> find =
                key -> fetched.find(LabelledCommit.repoOf(key), LabelledCommit.idOf(key));
        return Optional.of(new Edition("rebuilt", keys, find.andThen(Optional::orElseThrow)));
    }

    /** The listed commits, unless the view is not stored and they are absent or lack the lines that it reads. */
    private Edition choose(Part<View<?>> view) {
        if (!dataset.canBeRebuilt() || stored(view, listed).missing(listed.keys).isEmpty()) {
            return listed;
        }
        if (dataset.isAtHand(workspace)) {
            boolean needsLines = view.blamed(CommitView::needsLines, unused -> "a made-up commit")
                    .apply(CommitView.COMMITS.of(view));
            return needsLines ? rebuilt.get().orElse(listed) : listed;
        }
        String absent =
                "the view '" + view.name() + "' is not in the bundle, so it needs the commits with their lines.";
        return rebuilt.get()
                .orElseThrow(() -> view.error(absent + " Run './fixtrace data get rebuild' (see docs/data.md)."));
    }

    private Edition editionOf(Part<View<?>> view) {
        return chosen.computeIfAbsent(view.key(), unused -> choose(view));
    }

    /** A pass over the listed commits, for other stages to join. */
    SharedPass<Commit> pass() {
        return new SharedPass<>(ListedCommits.inReadingOrder(listed.keys()));
    }

    /** Reads each commit once, for the stages of the pass and for all the views of commits that still lack it. */
    void compute(SharedPass<Commit> pass, List<Part<View<?>>> views) {
        var byEdition = Multimaps.index(Iterables.filter(views, CommitView.COMMITS::includes), this::editionOf);
        compute(listed, pass, byEdition.get(listed));
        for (Edition other : Sets.difference(byEdition.keySet(), Set.of(listed))) {
            compute(other, new SharedPass<>(other.keys()), byEdition.get(other));
        }
    }

    private void compute(Edition edition, SharedPass<Commit> pass, List<Part<View<?>>> views) {
        Workers workers = workspace.workers();
        for (Part<View<?>> view : views) {
            CommitView ofCommit = CommitView.COMMITS.of(view);
            if (ofCommit instanceof CommitView.Batched batched) {
                stored(view, edition).get(edition.keys(), missing -> {
                    List<Optional<SparseVector>> vectors = new ArrayList<>();
                    for (List<String> some : Lists.partition(missing, BATCH)) {
                        batched.ofAll(workers.map("reading commits", some, edition.read()), workers)
                                .forEach(counts -> vectors.add(Optional.of(counts.hashed())));
                    }
                    return vectors;
                });
            } else {
                pass.fill(stored(view, edition), view.blamed(ofCommit::vector, it -> it.repo() + " " + it.id()));
            }
        }
        pass.run("counting", workers, edition.read(), key -> true);
    }

    /** Of a view that has been computed. It is empty for the commits that the view's edition lacks. */
    ViewColumn column(Part<View<?>> view) {
        return columns.computeIfAbsent(view.key(), unused -> {
            Edition edition = editionOf(view);
            Map<String, Optional<SparseVector>> byKey =
                    ListedCommits.byKey(edition.keys, stored(view, edition).get(edition.keys));
            return new ViewColumn(
                    view.name(), Lists.transform(listed.keys, key -> byKey.getOrDefault(key, Optional.empty())));
        });
    }

    private StageRows<Optional<SparseVector>> stored(Part<View<?>> view, Edition edition) {
        Stage stage = Stage.of(view.name() + " counts", 1, edition.name(), view);
        Stage asStored = workspace.archiveLacks(stage) ? FormerViews.inOlderArchive(stage) : stage;
        return workspace.store().results(asStored, new VectorCodec());
    }

    /** The commits that some view had to be computed without. */
    Set<String> unread() {
        Set<String> unread = new LinkedHashSet<>();
        for (Edition edition : Set.copyOf(chosen.values())) {
            unread.addAll(Sets.difference(new LinkedHashSet<>(listed.keys()), Set.copyOf(edition.keys())));
        }
        return unread;
    }

    List<String> notes() {
        if (chosen.values().stream().allMatch(listed::equals)) {
            return List.of();
        }
        Set<String> unread = unread();
        List<String> notes = Lists.newArrayList(Text.format(
                "Views that the bundle lacks were computed from the commits of 'data get rebuild'. All systems are trained and tested on the %,d that it could read.",
                listed.keys().size() - unread.size()));
        notes.addAll(FetchedCommits.noteOnUnread("Left out for every system", unread));
        return notes;
    }

    /** A commit to show to a reader: with its lines if they are here. */
    Optional<Commit> commit(String key) {
        return rebuilt.get()
                .filter(edition -> !workspace.isArchive() && Collections.binarySearch(edition.keys(), key) >= 0)
                .or(() -> dataset.isAtHand(workspace) ? Optional.of(listed) : Optional.empty())
                .map(edition -> edition.read().apply(key));
    }

    /** A view's counts with their terms, which the store does not keep. */
    Stream<Counts> counts(Part<View<?>> view) {
        Edition edition =
                dataset.isAtHand(workspace) ? editionOf(view) : rebuilt.get().orElse(listed);
        return ListedCommits.inReadingOrder(edition.keys()).stream()
                .map(edition.read())
                .map(CommitView.COMMITS.of(view)::of);
    }
}
