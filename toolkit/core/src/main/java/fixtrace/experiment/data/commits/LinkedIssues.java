package fixtrace.experiment.data.commits;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.hermes.IssueView;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.learn.VectorCodec;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.link.Recovery;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import fixtrace.store.Store;
import fixtrace.work.Memo;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The links from a dataset's commits to issues. They use no fix labels, so they are computed before splitting. */
record LinkedIssues(Store store, ListedCommits source, List<String> keys, Memo columns) {
    /** For each commit, the issues that its message names. */
    List<List<String>> explicit() {
        Issues issues = source.issues().get();
        Stage stage = Stage.of("explicit links", 1, source.checksum(), issues.checksum());
        return store.results(stage, Codec.listsOf(String.class)).get(keys, missing -> {
            Corpus corpus = issues.corpus().get();
            boolean alone = keys.stream().map(LabelledCommit::repoOf).distinct().count() == 1;
            return source.map(
                    stage.name(), missing, commit -> corpus.namedBy(commit.in(corpus.trackerOf(commit.repo(), alone))));
        });
    }

    /** For each commit, the issues that it names or else the one recovered for it, if any. */
    List<List<String>> issues(Recovery recovery) {
        Map<String, List<String>> linked = ListedCommits.byKey(keys, explicit());
        List<String> unlinked =
                new ArrayList<>(Maps.filterValues(linked, List::isEmpty).keySet());
        unlinked.removeIf(key -> !recovery.appliesTo(LabelledCommit.repoOf(key)));
        if (!unlinked.isEmpty()) {
            List<Optional<Link>> kept = Recovery.covering(recovery.coverage(), best(recovery, unlinked));
            ListedCommits.byKey(unlinked, kept)
                    .forEach((key, link) -> link.ifPresent(to -> linked.put(key, List.of(to.issue()))));
        }
        return keys.stream().map(linked::get).toList();
    }

    private List<Optional<Link>> best(Recovery recovery, List<String> unlinked) {
        Issues issues = source.issues().get();
        Part<Linker> linker = recovery.linker();
        Workers workers = source.workspace().workers();
        String model = linker.get().checksum();
        String pool = "same-project=" + recovery.sameProject() + " owner=" + recovery.owner() + " same-period="
                + recovery.samePeriod();
        Stage stage = Stage.of(linker.name() + " links", 1, source.checksum(), issues.checksum(), linker, pool, model);
        var rankings = store.results(stage, Codec.listsOf(Link.class)).get(unlinked, missing -> {
            List<Commit> all = source.map("reading commits", keys, commit -> commit);
            List<Commit> asking = source.map("reading commits", missing, commit -> commit);
            Function<Commit, Pool> pools = recovery.pools(all, issues.corpus().get());
            return Linker.rankChecked(linker.get(), asking, pools, 1, workers);
        });
        return rankings.stream().map(links -> links.stream().findFirst()).toList();
    }

    /** For each commit, the sum of the counts of its linked issues. */
    ViewColumn column(Part<View<?>> view, Recovery recovery) {
        List<List<String>> linked = issues(recovery);
        return columns.get(List.of(view.key(), linked), () -> {
            List<String> needed =
                    linked.stream().flatMap(List::stream).distinct().toList();
            Map<String, Optional<SparseVector>> byKey = ListedCommits.byKey(needed, vectors(view, needed));
            List<Optional<SparseVector>> sums = new ArrayList<>();
            for (List<String> own : linked) {
                List<SparseVector> vectors =
                        own.stream().map(byKey::get).flatMap(Optional::stream).toList();
                sums.add(vectors.isEmpty() ? Optional.empty() : Optional.of(SparseVector.sum(vectors)));
            }
            return new ViewColumn(view.name(), sums);
        });
    }

    private List<Optional<SparseVector>> vectors(Part<View<?>> view, List<String> issueKeys) {
        Stage stage = Stage.of(view.name() + " counts", 1, source.issues().get().checksum(), view);
        Function<Issue, Optional<SparseVector>> vector = view.blamed(IssueView.ISSUES.of(view)::vector, Issue::key);
        return store.results(stage, new VectorCodec())
                .get(issueKeys, missing -> source.workspace().workers().map(stage.name(), find(missing), vector));
    }

    /** A view's counts of the linked issues with their terms, which the store does not keep. */
    Stream<Counts> counts(Part<View<?>> view, Recovery recovery) {
        List<String> needed =
                issues(recovery).stream().flatMap(List::stream).distinct().toList();
        return find(needed).stream().map(IssueView.ISSUES.of(view)::of);
    }

    private List<Issue> find(List<String> issueKeys) {
        Corpus corpus = source.issues().get().corpus().get();
        return Lists.transform(issueKeys, key -> corpus.find(key).orElseThrow());
    }
}
