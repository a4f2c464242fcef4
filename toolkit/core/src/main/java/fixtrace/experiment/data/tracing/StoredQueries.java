package fixtrace.experiment.data.tracing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.CandidateRows;
import fixtrace.experiment.data.Repositories;
import fixtrace.experiment.data.tracing.LinkedAdvisories.Repository;
import fixtrace.experiment.data.tracing.Queries.Listed;
import fixtrace.history.History;
import fixtrace.learn.Fold;
import fixtrace.learn.SparseVector;
import fixtrace.learn.VectorCodec;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.model.Revision;
import fixtrace.plugin.Part;
import fixtrace.rank.Query;
import fixtrace.rank.Rankers;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Codec;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.trace.CommitIndex;
import fixtrace.trace.TraceViews;
import fixtrace.work.Memo;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** The shortlists and their views, stored by repository. A history is read only for what neither the bundle nor the cache has. */
final class StoredQueries {
    /** Of so many queries without their fixes, one is trained on. All are tested. */
    private static final int ONE_TAUGHT_IN = 4;

    private final LinkedAdvisories advisories;
    private final boolean allBranches;
    private final Workspace workspace;
    private final Stage shortlists;

    /** False for the queries as they are, and true for them without their fixes. */
    private final List<Boolean> variants;

    /** Each repository's name, by the id of its stored rows. */
    private final Map<String, String> repos = new LinkedHashMap<>();

    private final List<String> ids;

    /** Repositories are read side by side, each by one thread. */
    private final Workers alone = new Workers(1, Progress.SILENT);

    StoredQueries(LinkedAdvisories advisories, boolean allBranches, boolean withoutFixes, Workspace workspace) {
        this.advisories = advisories;
        this.allBranches = allBranches;
        this.workspace = workspace;
        this.shortlists = Stage.of("traces", 1, allBranches);
        this.variants = withoutFixes ? List.of(false, true) : List.of(false);
        for (Repository repository : advisories.repositories()) {
            repos.put(repository.name() + " " + repository.state(), repository.name());
        }
        this.ids = List.copyOf(repos.keySet());
    }

    Dataset.Loaded rows() {
        StageRows<List<Listed>> stored = workspace.store().results(shortlists, Codec.listsOf(Listed.class));
        if (!stored.missing(ids).isEmpty()) {
            // The shortlists are costly, and the built-in views of them are cheap. So those are stored now.
            SharedPass<Queries> pass =
                    filling(Classifier.viewsOf(Lists.transform(TraceViews.RANKERS, Rankers.KIND::named)));
            pass.fill(stored, queries -> queries.listed);
            run(pass);
        }
        List<List<Listed>> byRepository = stored.get(ids);
        List<String> names = List.copyOf(repos.values());
        Map<String, String> projects = Repositories.histories(names, advisories.clones(), workspace);
        List<Query<String, String>> queries = new ArrayList<>();
        for (boolean withoutFixes : variants) {
            for (int i = 0; i < names.size(); i++) {
                String repo = names.get(i);
                for (Listed listed : byRepository.get(i)) {
                    queries.add((withoutFixes ? listed.withoutFixes() : listed)
                            .in(repo, projects.getOrDefault(repo, repo), listed.id()));
                }
            }
        }
        return new Rows(queries);
    }

    private SharedPass<Queries> filling(List<Part<View<?>>> views) {
        SharedPass<Queries> pass = new SharedPass<>(ids);
        for (Part<View<?>> view : views) {
            variants.forEach(withoutFixes ->
                    pass.fill(vectors(view, withoutFixes), queries -> queries.vectors(view, withoutFixes, alone)));
        }
        return pass;
    }

    private StageRows<List<Optional<SparseVector>>> vectors(Part<View<?>> view, boolean withoutFixes) {
        return workspace
                .store()
                .results(Stage.of(view.name(), 1, shortlists, view, withoutFixes), Codec.groupsOf(new VectorCodec()));
    }

    private void run(SharedPass<Queries> pass) {
        pass.run("drawing shortlists", workspace.workers(), id -> read(requireNonNull(repos.get(id))), id -> true);
    }

    private Queries read(String repo) {
        GitRepository clone = advisories.clone(repo);
        String head = clone.resolve(advisories.head(repo));
        History history = History.of(clone, GitRepository.ALL, List.of(head));
        IntPredicate behindHead = history.reachedBy(history.revision(head));
        Predicate<Revision> searched = commit -> allBranches || behindHead.test(history.position(commit));
        return new Queries(advisories.in(repo, history), history, searched, CommitIndex.of(history, searched, alone));
    }

    private final class Rows extends CandidateRows {
        private final List<Query<String, String>> queries;
        private final Memo columns = new Memo();

        Rows(List<Query<String, String>> queries) {
            super(advisories.name(), queries, id -> id);
            this.queries = queries;
        }

        @Override
        public Map<String, GitRepository> clones() {
            return advisories.clones();
        }

        /** A model takes the share of queries without an answer for granted, and most advisories that users ask about do have one. */
        @Override
        public int[] training(Part<Classifier> system, Fold fold) {
            IntPredicate isTaught = row -> {
                String query = examples().get(row).ids().get(0);
                return !query.endsWith(Queries.WITHOUT_ITS_FIX)
                        || Math.floorMod(SparseVector.hash(query), ONE_TAUGHT_IN) == 0;
            };
            return Arrays.stream(super.training(system, fold)).filter(isTaught).toArray();
        }

        @Override
        public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
            run(filling(Classifier.viewsOf(systems)));
            return systems.stream()
                    .map(system ->
                            system.get().views().stream().map(this::column).toList())
                    .toList();
        }

        private ViewColumn column(Part<View<?>> view) {
            return columns.get(view.key(), () -> {
                List<Optional<SparseVector>> all = new ArrayList<>();
                variants.forEach(
                        withoutFixes -> vectors(view, withoutFixes).get(ids).forEach(all::addAll));
                List<Optional<SparseVector>> column = new ArrayList<>();
                int from = 0;
                for (Query<String, String> query : queries) {
                    int to = from + query.shortlist().items().size();
                    column.addAll(padded(all.subList(from, to)));
                    from = to;
                }
                return new ViewColumn(view.name(), column);
            });
        }

        @Override
        public List<String> notes() {
            return ImmutableList.copyOf(Iterables.concat(super.notes(), advisories.notes()));
        }
    }
}
