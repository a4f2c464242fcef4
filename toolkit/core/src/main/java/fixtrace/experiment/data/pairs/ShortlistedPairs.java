package fixtrace.experiment.data.pairs;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.NamedClones;
import fixtrace.experiment.data.pairs.FollowUps.KnownPair;
import fixtrace.history.FileHistories;
import fixtrace.history.History;
import fixtrace.io.Checksums;
import fixtrace.learn.Example;
import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.store.Stage;
import fixtrace.supbc.Change;
import fixtrace.supbc.Finder;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.supbc.later.Candidate;
import fixtrace.supbc.later.Shortlists;
import fixtrace.text.DeclarationCutter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The fixes of one repository, each with its shortlist. The history is read only if they, or a view of them, are not in the cache. */
final class ShortlistedPairs {
    /** The tag of a known follow-up that is not on its fix's shortlist. */
    static final String UNLISTED = "unlisted";

    private static final int CHANGES_KEPT = 500;

    /**
     * Which candidates become rows.
     *
     * @param labelledOnly just the known pairs, rather than each fix's whole shortlist
     * @param others for each fix, so many more bug fixes, of which no follow-up is known
     */
    record Sampling(boolean labelledOnly, double others) {}

    /**
     * The rows, before their twins are known.
     *
     * @param missed the known follow-ups that are on no shortlist
     * @param partial how many rows have a commit that changes a file which the clone lacks
     */
    record Listing(List<Example> rows, List<Example> missed, long partial) {}

    final String name;
    final GitRepository repository;
    final SetMultimap<String, String> labelled = LinkedHashMultimap.create();

    /** The labelled pairs that were not chosen by a finder and read. */
    private final SetMultimap<String, String> known = LinkedHashMultimap.create();

    private final Sampling sampling;
    private final Workspace workspace;
    private final String head;
    private final SetMultimap<String, String> followUps = LinkedHashMultimap.create();
    private final Function<String, Hiding> hiding;
    private final Stage stage;

    ShortlistedPairs(NamedClones.Clone named, List<KnownPair> pairs, Sampling sampling, Workspace workspace) {
        this.name = named.name();
        this.repository = named.repository();
        this.sampling = sampling;
        this.workspace = workspace;
        if (repository.isShallow()) {
            throw new InputException(
                    "The clone of " + repository.name() + " is shallow. Complete it with 'git fetch --unshallow'.");
        }
        String given = pairs.get(0).head();
        this.head = repository.resolve(given.isEmpty() ? "HEAD" : given);
        for (KnownPair pair : pairs) {
            String fix = repository.resolve(pair.fix());
            String followUp = repository.resolve(pair.followUp());
            labelled.put(fix, followUp);
            if (!pair.read()) {
                known.put(fix, followUp);
            }
            if (pair.label()) {
                followUps.put(fix, followUp);
            }
        }
        this.hiding = sampling.labelledOnly() ? fix -> Hiding.DECLARATIONS : Hiding.of(known, repository);
        // Another clone may lack other files, and this one may gain those that it lacks.
        String clone = Locations.stateOf(repository.gitFolder().toString());
        String labels = Checksums.of(known + " " + labelled + " " + followUps + clone);
        this.stage = Stage.of("shortlists", 3, name, head, labels, sampling);
    }

    Listing listing() {
        return workspace.store().one(stage, Listing.class, this::list);
    }

    PairReader reader() {
        return new Reader();
    }

    private Listing list() {
        Reader reader = new Reader();
        Map<String, Candidate> candidates = reader.candidates.get();
        List<Example> rows = new ArrayList<>();
        for (Candidate it : candidates.values()) {
            rows.add(row(it.fix().id(), it.later().id(), it.later().time(), band(it)));
        }
        List<Example> missed = new ArrayList<>();
        followUps.forEach((fix, followUp) -> {
            if (!candidates.containsKey(PairReader.key(List.of(fix, followUp)))) {
                missed.add(row(fix, followUp, repository.commitWithId(followUp).time(), UNLISTED));
            }
        });
        // The shortlists are costly, and the built-in views of them are cheap. So those are stored now.
        var usual = List.of(Finder.KIND.named("follow-up"), Finder.KIND.named("direct-child"));
        var unused = reader.columns(Classifier.viewsOf(usual), rows, workspace);
        long partial = rows.stream()
                .filter(row -> !row.ids().stream().allMatch(repository::isWhole))
                .count();
        return new Listing(rows, missed, partial);
    }

    /**
     * A row is tagged {@code read} where a model gave all of a repository's labels. Elsewhere it is {@code known}, unless only a
     * model calls it a follow-up: in that slice it is neither a hit nor a false alarm.
     */
    private Example row(String fix, String candidate, Instant time, String band) {
        boolean label = followUps.containsEntry(fix, candidate);
        Set<String> tags = new TreeSet<>(Set.of(band));
        if (known.isEmpty()) {
            tags.add("read");
        } else if (!label || known.containsEntry(fix, candidate)) {
            tags.add("known");
            tags.add(hiding.apply(fix) == Hiding.MESSAGES ? "without-messages" : "with-messages");
        }
        return new Example(name, List.of(fix, candidate), name, label, time, 1, 0, tags);
    }

    private static String band(Candidate it) {
        if (it.isChild()) {
            return "child";
        }
        return it.distance() <= 10 ? "within-10" : it.distance() <= 100 ? "within-100" : "beyond-100";
    }

    /** By their keys, fix by fix in the order of the history. */
    private Map<String, Candidate> shortlist() {
        History history = History.of(repository, head, Sets.union(labelled.keySet(), Set.copyOf(labelled.values())));
        List<Revision> fixes = Stream.concat(
                        otherFixes(history).stream(), labelled.keySet().stream().map(history::revision))
                .distinct()
                .sorted(Comparator.comparing(history::position))
                .toList();
        Map<Hiding, Shortlists> shortlists =
                Maps.toMap(List.of(Hiding.values()), hidden -> new Shortlists(history, hidden::shown));
        List<List<Candidate>> ofEach = workspace.workers().map("shortlists of " + name, fixes, fix -> {
            Shortlists own = requireNonNull(shortlists.get(hiding.apply(fix.id())));
            return sampling.labelledOnly() ? knownOf(fix.id(), own) : own.of(fix.id());
        });
        return Maps.uniqueIndex(Iterables.concat(ofEach), Candidate::ids);
    }

    private List<Candidate> knownOf(String fix, Shortlists shortlists) {
        return shortlists.of(fix, known.get(fix)).stream()
                .filter(it -> known.containsEntry(fix, it.later().id()))
                .toList();
    }

    private List<Revision> otherFixes(History history) {
        List<Revision> fixes = new ArrayList<>(history.revisions());
        fixes.removeIf(commit -> sampling.others() == 0
                || commit.isMerge()
                || !Keywords.in(commit.subject())
                || known.containsKey(commit.id()));
        Collections.shuffle(fixes, new Random(1));
        int wanted = (int) (sampling.others() * known.keySet().size());
        return fixes.subList(0, Math.min(fixes.size(), wanted));
    }

    /** Hides the labels from every view. */
    private final class Reader implements PairReader {
        private final Supplier<Map<String, Candidate>> candidates = Suppliers.memoize(ShortlistedPairs.this::shortlist);
        private final FileHistories fileHistories = FileHistories.in(repository);
        private final LoadingCache<Map.Entry<String, Hiding>, Change> changes = CacheBuilder.newBuilder()
                .maximumSize(CHANGES_KEPT)
                .softValues()
                .build(CacheLoader.from(wanted -> change(wanted.getKey(), wanted.getValue())));

        private Change change(String id, Hiding hidden) {
            Commit commit = repository.commitWithId(id);
            return new Change(commit.withMessage(hidden.shown(commit.message())));
        }

        @Override
        public Pair pair(String key) {
            List<String> ids = Splitter.on(' ').splitToList(key);
            Hiding hidden = hiding.apply(ids.get(0));
            return new Pair(
                    changes.getUnchecked(Map.entry(ids.get(0), hidden)),
                    changes.getUnchecked(Map.entry(ids.get(1), hidden)),
                    fileHistories);
        }

        @Override
        public Candidate candidate(String key) {
            return requireNonNull(candidates.get().get(key));
        }

        /** What is hidden, and who the rivals are, depends on the labels. */
        @Override
        public Stage stage(String stageName, Part<View<?>> view) {
            return Stage.of(stageName, 1, stage, view);
        }
    }

    /** What views may not see of the messages of a fix and its candidates, since the labels are made from them. */
    private enum Hiding {
        DECLARATIONS,

        /** Where a follow-up declares itself in its subject, the gap would give it away. So its rivals lose their messages too. */
        MESSAGES;

        String shown(String message) {
            return this == MESSAGES ? "" : DeclarationCutter.hiddenIn(message);
        }

        /** By a fix's id. Fixes with no known follow-up lose their messages as often, so that the loss says nothing either. */
        static Function<String, Hiding> of(Multimap<String, String> followUpsByFix, GitRepository repository) {
            Map<String, Boolean> inSubject = new HashMap<>();
            for (Map.Entry<String, String> pair : followUpsByFix.entries()) {
                String message = repository.changedFiles(pair.getValue()).message();
                boolean losesSubject = !DeclarationCutter.hiddenIn(message)
                        .startsWith(Commit.firstLine(message).strip());
                inSubject.merge(pair.getKey(), losesSubject, Boolean::logicalOr);
            }
            double share = (double) Collections.frequency(inSubject.values(), true) / inSubject.size();
            Predicate<String> byChance = fix -> Math.floorMod(fix.hashCode(), 1000) < 1000 * share;
            return fix -> inSubject.getOrDefault(fix, byChance.test(fix)) ? MESSAGES : DECLARATIONS;
        }
    }
}
