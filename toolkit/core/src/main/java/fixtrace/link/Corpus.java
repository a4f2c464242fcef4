package fixtrace.link;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import fixtrace.learn.SparseVector;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.plugin.Value;
import fixtrace.rank.TermIndex;
import fixtrace.work.Memo;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Issues to link to, with the indexes that linkers have asked for. */
public final class Corpus {
    private static final int SAMPLED = 5000;

    private final List<Issue> issues;
    private final Map<String, Integer> positions = new HashMap<>();
    /** JIRA keys as messages write them, where a file does not have them in capitals. */
    private final Map<String, String> respelt = new HashMap<>();

    private final Map<String, BitSet> byProject = new HashMap<>();
    private final Workers workers;
    private final Memo derived = new Memo();

    /** No two of the issues may have the same key. */
    public Corpus(List<Issue> issues, Workers workers) {
        this.issues = List.copyOf(issues);
        this.workers = workers;
        for (int i = 0; i < issues.size(); i++) {
            String key = issues.get(i).key();
            checkArgument(positions.put(key, i) == null, "The issue %s is given twice.", key);
            String project = issues.get(i).project();
            byProject.computeIfAbsent(project, unused -> new BitSet()).set(i);
            if (!key.contains("#") && !key.equals(key.toUpperCase(Locale.ROOT))) {
                respelt.put(key.toUpperCase(Locale.ROOT), key);
            }
        }
    }

    public List<Issue> issues() {
        return issues;
    }

    public Optional<Issue> find(String key) {
        return Optional.ofNullable(positions.get(key)).map(issues::get);
    }

    /** The issue's place in {@link #issues()}; -1 if it is not there. */
    public int position(String key) {
        return positions.getOrDefault(key, -1);
    }

    /** The key prefixes that occur. */
    public Set<String> projects() {
        return new TreeSet<>(byProject.keySet());
    }

    /** The keys that the commit's message names and this corpus has. */
    public List<String> namedBy(Commit commit) {
        List<String> keys = new ArrayList<>(References.in(commit.in(trackerOf(commit.repo(), false))));
        References.withUnderscoreIn(commit).forEach(keys::add);
        Stream<String> asTracked = keys.stream().map(key -> respelt.getOrDefault(key, key));
        return asTracked.filter(positions::containsKey).toList();
    }

    /**
     * The project that a bare {@code #12} means in a repository. A clone may be a fork, renamed or without an owner, and an
     * export may not know its repository.
     *
     * @param alone no other repository is being linked, so a lone tracker is this one's
     */
    public String trackerOf(String repo, boolean alone) {
        return derived(List.of("tracker", repo, alone), () -> {
            List<String> numbered = projects().stream()
                    .filter(project -> project.isEmpty() || project.contains("/"))
                    .toList();
            List<String> fitting = numbered.stream()
                    .filter(project -> project.isEmpty()
                            || (alone && numbered.size() == 1)
                            || withoutOwner(project).equalsIgnoreCase(withoutOwner(repo)))
                    .toList();
            return fitting.size() == 1 ? fitting.get(0) : Value.spelt(repo, numbered);
        });
    }

    private static String withoutOwner(String repo) {
        return repo.substring(repo.indexOf('/') + 1);
    }

    /** The issues as they were when each was opened: without comments or a date of resolution. */
    public Corpus asOpened() {
        return derived("as opened", () -> new Corpus(Lists.transform(issues, Corpus::asOpened), workers));
    }

    private static Issue asOpened(Issue issue) {
        return new Issue(issue.key(), issue.title(), issue.body(), List.of(), issue.created(), null);
    }

    /** All issues, as candidates. */
    public Pool pool() {
        BitSet all = new BitSet();
        all.set(0, issues.size());
        return new Pool(this, all);
    }

    /** The issues with the given key prefixes, as candidates. */
    public Pool pool(Collection<String> projects) {
        BitSet allowed = new BitSet();
        projects.forEach(project -> allowed.or(byProject.getOrDefault(project, new BitSet())));
        return new Pool(this, allowed);
    }

    /** The issues of some projects, with an even sample of the others. That shows which words are common almost as well as all of them do. */
    public Corpus around(Collection<String> projects) {
        int step = issues.size() / SAMPLED + 1;
        List<Issue> kept = new ArrayList<>();
        for (int i = 0; i < issues.size(); i++) {
            if (i % step == 0 || projects.contains(issues.get(i).project())) {
                kept.add(issues.get(i));
            }
        }
        return new Corpus(kept, workers);
    }

    /** Something computed once from the issues, such as an index. The key must decide its type. */
    public <T> T derived(Object key, Supplier<T> compute) {
        return derived.get(key, compute);
    }

    /** Applies a function to each issue, in parallel. */
    public <T> List<T> map(String job, Function<Issue, T> function) {
        return workers.map(job, issues, function);
    }

    public Workers workers() {
        return workers;
    }

    /**
     * A {@link TermIndex#tfIdf TF-IDF index} for each field of the issues.
     *
     * @param fields the counts of each of an issue's fields
     */
    public List<TermIndex> tfIdf(Function<Issue, List<SparseVector>> fields, int count, boolean sublinear) {
        List<List<SparseVector>> all = map("indexing issues", fields);
        List<Integer> numbers = IntStream.range(0, count).boxed().toList();
        return workers()
                .map(
                        "inverting",
                        numbers,
                        field -> TermIndex.tfIdf(Lists.transform(all, issue -> issue.get(field)), sublinear));
    }
}
