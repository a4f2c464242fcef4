package fixtrace.experiment.data.commits;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Issues;
import fixtrace.hermes.BatchView;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.IssueView;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.vector.VectorCodec;
import fixtrace.link.Corpus;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.model.Specimens;
import fixtrace.plugin.Part;
import fixtrace.plugin.PartFailure;
import fixtrace.store.FormerViews;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.work.Memo;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** The counts of the views, for each of a dataset's commits. */
final class CommitColumns {
    /** How many commits a {@link BatchView} gets at once. */
    private static final int BATCH = 1000;

    private final Workspace workspace;
    private final CommitSource source;
    private final List<String> keys;
    private final Memo columns = new Memo();
    private final Supplier<Optional<RebuiltCommits>> rebuilt;
    /** The keys of the views that are computed from the rebuilt commits. */
    private final Set<String> joined = new HashSet<>();

    CommitColumns(CommitSource source, List<String> keys, Supplier<Optional<RebuiltCommits>> rebuilt) {
        this.workspace = source.workspace();
        this.source = source;
        this.keys = keys;
        this.rebuilt = rebuilt;
    }

    /** Reads each commit once, for the stages of the pass and for all the views that still lack it. */
    void compute(SharedPass<Commit> pass, List<Part<View<?>>> views) {
        List<Part<View<?>>> fromSource = new ArrayList<>();
        List<Part<View<?>>> fromRebuilt = new ArrayList<>();
        for (Part<View<?>> view : views) {
            if (CommitView.COMMITS.includes(view)) {
                (needsRebuilt(view) ? fromRebuilt : fromSource).add(view);
            }
        }
        compute(pass, fromSource, keys, source::commit);
        if (!fromRebuilt.isEmpty()) {
            fromRebuilt.forEach(view -> joined.add(view.key()));
            RebuiltCommits commits = rebuilt.get().orElseThrow();
            compute(
                    new SharedPass<>(commits.keys()),
                    fromRebuilt,
                    commits.keys(),
                    key -> commits.find(key).orElseThrow());
        }
    }

    private void compute(
            SharedPass<Commit> pass, List<Part<View<?>>> views, List<String> wanted, Function<String, Commit> read) {
        Workers workers = workspace.workers();
        for (Part<View<?>> view : views) {
            if (view.get() instanceof BatchView batched) {
                stored(view).get(wanted, missing -> {
                    List<Optional<SparseVector>> vectors = new ArrayList<>();
                    for (List<String> some : Lists.partition(missing, BATCH)) {
                        batched.ofAll(workers.map("reading commits", some, read), workers)
                                .forEach(counts -> vectors.add(Optional.of(counts.hashed())));
                    }
                    return vectors;
                });
            } else {
                pass.fill(
                        stored(view),
                        view.blamed(CommitView.COMMITS.of(view)::vector, commit -> commit.repo() + " " + commit.id()));
            }
        }
        pass.run("counting", workers, read, key -> true);
    }

    /** Whether the view is not stored, and the source data is absent or lacks the lines that it reads. */
    private boolean needsRebuilt(Part<View<?>> view) {
        if (joined.contains(view.key())) {
            return true;
        }
        if (!source.canBeRebuilt()
                || stored(view).missing(keys).isEmpty()
                || (source.isAtHand() && !readsLines(view))) {
            return false;
        }
        if (rebuilt.get().isEmpty() && !workspace.fromSource()) {
            throw view.error(
                    "the view '" + view.name()
                            + "' is not in the bundle, so it needs the commits with their lines. Run './fixtrace data get rebuild' (see docs/data.md).");
        }
        return rebuilt.get().isPresent();
    }

    private static boolean readsLines(Part<View<?>> view) {
        Function<Commit, Optional<SparseVector>> vector = view.blamed(
                CommitView.COMMITS.of(view)::vector, commit -> "the made-up commit '" + commit.subject() + "'");
        try {
            for (Commit specimen : Specimens.COMMITS) {
                var unused = vector.apply(specimen.withoutLines());
            }
            return false;
        } catch (PartFailure e) {
            throw e;
        } catch (InputException noLines) {
            return true;
        }
    }

    /** The commits that some view had to be computed without. */
    Set<String> unread() {
        return joined.isEmpty()
                ? Set.of()
                : Sets.difference(
                                new LinkedHashSet<>(keys),
                                Set.copyOf(rebuilt.get().orElseThrow().keys()))
                        .immutableCopy();
    }

    boolean usesRebuilt() {
        return !joined.isEmpty();
    }

    /** Of a view of commits that has been computed. */
    ViewColumn ofCommits(Part<View<?>> view) {
        return columns.get(view.key(), () -> {
            Set<String> unread = joined.contains(view.key()) ? unread() : Set.of();
            Iterator<Optional<SparseVector>> read = stored(view)
                    .get(keys.stream().filter(key -> !unread.contains(key)).toList())
                    .iterator();
            List<Optional<SparseVector>> vectors = new ArrayList<>();
            keys.forEach(key -> vectors.add(unread.contains(key) ? Optional.empty() : read.next()));
            return new ViewColumn(view.name(), vectors);
        });
    }

    private StageRows<Optional<SparseVector>> stored(Part<View<?>> view) {
        Stage stage =
                Stage.of(view.name() + " counts", 1, joined.contains(view.key()) ? "rebuilt" : source.checksum(), view);
        boolean olderArchive = workspace.isArchive() && !workspace.store().isBundled(stage);
        return workspace.store().results(olderArchive ? FormerViews.inOlderArchive(stage) : stage, new VectorCodec());
    }

    /** For each commit, the sum of the counts of its linked issues. */
    ViewColumn ofIssues(Part<View<?>> view, List<List<String>> linked) {
        return columns.get(List.of(view.key(), linked), () -> {
            List<String> needed =
                    linked.stream().flatMap(List::stream).distinct().toList();
            Map<String, Optional<SparseVector>> byKey = new HashMap<>();
            Streams.forEachPair(needed.stream(), issueVectors(view, needed).stream(), byKey::put);
            List<Optional<SparseVector>> sums = new ArrayList<>();
            for (List<String> own : linked) {
                List<SparseVector> vectors =
                        own.stream().map(byKey::get).flatMap(Optional::stream).toList();
                sums.add(vectors.isEmpty() ? Optional.empty() : Optional.of(SparseVector.sum(vectors)));
            }
            return new ViewColumn(view.name(), sums);
        });
    }

    private List<Optional<SparseVector>> issueVectors(Part<View<?>> view, List<String> issueKeys) {
        Issues issues = source.issues().get();
        Stage stage = Stage.of(view.name() + " counts", 1, issues.checksum(), view);
        return workspace.store().results(stage, new VectorCodec()).get(issueKeys, missing -> {
            Corpus corpus = issues.corpus().get();
            IssueView ofIssue = IssueView.ISSUES.of(view);
            List<Issue> lacking =
                    Lists.transform(missing, key -> corpus.find(key).orElseThrow());
            return workspace.workers().map(stage.name(), lacking, view.blamed(ofIssue::vector, Issue::key));
        });
    }
}
