package fixtrace.experiment.data.later;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import fixtrace.experiment.Workspace;
import fixtrace.history.History;
import fixtrace.io.Checksums;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.vector.VectorCodec;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.supbc.Change;
import fixtrace.supbc.Finder;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.supbc.later.Candidate;
import fixtrace.supbc.later.CandidateView;
import fixtrace.supbc.later.Shortlists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rows of one repository. Its history is read only if they, or a view of them, are not in the cache. */
final class RepositoryRows {

    private static final int CHANGES_KEPT = 500;

    /**
     * @param distance in commits; 0 if it is not on the shortlist
     * @param whole false if the clone lacks a file that either commit changes
     */
    record Listed(String fix, String later, boolean label, Instant time, int distance, boolean child, boolean whole) {
        String key() {
            return fix + " " + later;
        }

        Set<String> tags() {
            String band = distance == 0
                    ? FollowUps.UNLISTED
                    : child ? "child" : distance <= 10 ? "within-10" : distance <= 100 ? "within-100" : "beyond-100";
            return Set.of(band);
        }
    }

    private final Workspace workspace;
    private final String location;
    private final String name;
    private final String head;
    private final List<Known> known = new ArrayList<>();
    private final Sampling sampling;
    private final Stage stage;
    private final Function<String, Hiding> hiding;

    /** An open repository takes much memory, so it is opened for each piece of work. */
    RepositoryRows(String location, List<Known> given, Sampling sampling, Workspace workspace) {
        this.workspace = workspace;
        this.location = location;
        this.sampling = sampling;
        try (GitRepository repository = GitRepository.open(location)) {
            this.name = repository.name();
            if (repository.isShallow()) {
                throw new InputException(
                        "The clone of " + name + " is shallow. Complete it with 'git fetch --unshallow'.");
            }
            this.head = repository.resolve(
                    given.get(0).head().isEmpty() ? "HEAD" : given.get(0).head());
            for (Known pair : given) {
                known.add(new Known(
                        pair.repo(),
                        head,
                        repository.resolve(pair.fix()),
                        repository.resolve(pair.later()),
                        pair.label()));
            }
            this.hiding = sampling.labelsOnly() ? fix -> Hiding.DECLARATIONS : Hiding.of(known, repository);
            // Another clone may lack other files, and this one may gain those that it lacks.
            String clone = Locations.stateOf(repository.gitFolder().toString());
            this.stage = Stage.of("shortlists", 1, Checksums.of(known + " " + clone), sampling);
        }
    }

    List<Listed> rows() {
        return workspace.store().list(stage, Listed.class, this::list);
    }

    private List<Listed> list() {
        Set<String> positive = known.stream()
                .filter(Known::label)
                .map(pair -> pair.fix() + " " + pair.later())
                .collect(toSet());
        List<Listed> rows = new ArrayList<>();
        try (GitRepository repository = GitRepository.open(location)) {
            Map<String, Candidate> candidates = shortlisted(repository);
            candidates.forEach((key, it) -> rows.add(new Listed(
                    it.fix().id(),
                    it.later().id(),
                    positive.remove(key),
                    it.later().time(),
                    it.distance(),
                    it.isChild(),
                    repository.isWhole(it.fix().id())
                            && repository.isWhole(it.later().id()))));
            for (Known pair : known) {
                if (positive.remove(pair.fix() + " " + pair.later())) {
                    rows.add(new Listed(
                            pair.fix(),
                            pair.later(),
                            true,
                            repository.commitWithId(pair.later()).time(),
                            0,
                            false,
                            true));
                }
            }
            // The shortlists are costly, and the built-in views of them are cheap.
            List<Part<View<?>>> usual = Classifier.viewsOf(Stream.of("follow-up", "direct-child")
                    .map(Finder.KIND::named)
                    .toList());
            measure(usual, rows, repository, () -> candidates);
        }
        return rows;
    }

    private Map<String, Candidate> shortlisted(GitRepository repository) {
        SetMultimap<String, String> labelled = LinkedHashMultimap.create();
        known.forEach(pair -> labelled.put(pair.fix(), pair.later()));
        History history = History.of(repository, head, Sets.union(labelled.keySet(), Set.copyOf(labelled.values())));
        List<Revision> fixes = new ArrayList<>(otherFixes(history, labelled.keySet()));
        labelled.keySet().forEach(id -> fixes.add(history.find(id).orElseThrow()));
        fixes.sort(Comparator.comparing(history::position));
        Map<Hiding, Shortlists> shortlists =
                Maps.toMap(List.of(Hiding.values()), hidden -> new Shortlists(history, hidden::shown));
        Map<String, Candidate> all = new LinkedHashMap<>();
        for (List<Candidate> shortlist : workspace
                .workers()
                .map(
                        "shortlists of " + repository.name(),
                        fixes,
                        fix -> requireNonNull(shortlists.get(hiding.apply(fix.id())))
                                .of(fix.id(), sampling.labelsOnly() ? labelled.get(fix.id()) : Set.of()))) {
            for (Candidate it : shortlist) {
                if (!sampling.labelsOnly()
                        || labelled.containsEntry(it.fix().id(), it.later().id())) {
                    all.put(it.fix().id() + " " + it.later().id(), it);
                }
            }
        }
        return all;
    }

    private List<Revision> otherFixes(History history, Set<String> labelled) {
        List<Revision> fixes = new ArrayList<>(history.revisions());
        fixes.removeIf(commit -> sampling.others() == 0
                || commit.isMerge()
                || !Keywords.in(commit.subject())
                || labelled.contains(commit.id()));
        Collections.shuffle(fixes, new Random(1));
        return fixes.subList(0, (int) Math.min(fixes.size(), sampling.others() * labelled.size()));
    }

    /** For each view, a vector for each row. */
    List<List<Optional<SparseVector>>> vectors(List<Part<View<?>>> views) {
        List<Listed> rows = rows();
        try (GitRepository repository = GitRepository.open(location)) {
            measure(views, rows, repository, Suppliers.memoize(() -> shortlisted(repository)));
        }
        return views.stream()
                .map(view -> stored(view).get(Lists.transform(rows, Listed::key)))
                .toList();
    }

    private void measure(
            List<Part<View<?>>> views,
            List<Listed> rows,
            GitRepository repository,
            Supplier<Map<String, Candidate>> candidates) {
        LoadingCache<Shown, Change> changes = CacheBuilder.newBuilder()
                .maximumSize(CHANGES_KEPT)
                .softValues()
                .build(CacheLoader.from(shown -> shown.in(repository)));
        Map<String, Listed> byKey = Maps.uniqueIndex(rows, Listed::key);
        SharedPass<Listed> pass = new SharedPass<>(List.copyOf(byKey.keySet()));
        for (Part<View<?>> view : views) {
            if (CandidateView.CANDIDATES.includes(view)) {
                CandidateView own = CandidateView.CANDIDATES.of(view);
                pass.fill(
                        stored(view),
                        row -> Optional.ofNullable(candidates.get().get(row.key()))
                                .flatMap(view.blamed(own::vector, unused -> row.key())));
            } else {
                Function<Pair, Optional<SparseVector>> ofPair = view.blamed(PairView.PAIRS.of(view)::vector, Pair::ids);
                pass.fill(stored(view), row -> {
                    Hiding hidden = hiding.apply(row.fix());
                    return ofPair.apply(new Pair(
                            changes.getUnchecked(new Shown(row.fix(), hidden)),
                            changes.getUnchecked(new Shown(row.later(), hidden))));
                });
            }
        }
        pass.run("measuring " + name, workspace.workers(), key -> requireNonNull(byKey.get(key)), key -> true);
    }

    private record Shown(String id, Hiding hiding) {
        Change in(GitRepository repository) {
            Commit commit = repository.commitWithId(id);
            return new Change(commit.withMessage(hiding.shown(commit.message())));
        }
    }

    private StageRows<Optional<SparseVector>> stored(Part<View<?>> view) {
        return workspace.store().results(Stage.of("candidate " + view.name(), 1, stage, view), new VectorCodec());
    }
}
