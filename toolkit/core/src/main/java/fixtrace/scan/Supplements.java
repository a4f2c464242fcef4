package fixtrace.scan;

import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import fixtrace.io.Columns;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.supbc.decision.MergedRequests;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * The follow-ups of a repository's fixes, on any of its branches. A finder is given by its name, or by the file that
 * {@code train finder} wrote. {@link FollowUpSearch} takes other ranges.
 */
public final class Supplements {
    private final List<Judgement> judgements;
    private final ListMultimap<String, Judgement> accepted;
    private final ListMultimap<String, Judgement> reverts;
    private final Set<String> followed;
    private final UnaryOperator<String> fullId;

    Supplements(Collection<Judgement> judgements, Collection<String> followed, UnaryOperator<String> fullId) {
        this.followed = Set.copyOf(followed);
        this.fullId = fullId;
        this.judgements = List.copyOf(judgements);
        this.accepted = Multimaps.index(Iterables.filter(judgements, Judgement::supplementary), Judgement::fix);
        this.reverts = Multimaps.index(Iterables.filter(judgements, Judgement::reverts), Judgement::fix);
    }

    /** Of all bug fixes that HEAD reaches. */
    public static Supplements in(GitRepository repository) {
        return in(repository, FittedFinder.OURS);
    }

    public static Supplements in(GitRepository repository, String finder) {
        return search(repository, finder).ofBugFixes("HEAD");
    }

    /** Every candidate of one fix, given by any of its names, and its whole chain. */
    public static Supplements of(GitRepository repository, String fix) {
        return of(repository, fix, FittedFinder.OURS);
    }

    public static Supplements of(GitRepository repository, String fix, String finder) {
        return search(repository, finder).ofFixes(List.of(repository.resolve(fix)), "HEAD");
    }

    private static FollowUpSearch search(GitRepository repository, String finder) {
        Workers workers = Workers.standard();
        Supplier<MergedRequests> requests = () -> MergedRequests.inMerges(repository, "HEAD");
        return new FollowUpSearch(repository, FittedFinder.named(finder, repository, requests, workers), workers);
    }

    /** Every pair that was judged, accepted or not. */
    public List<Judgement> judgements() {
        return judgements;
    }

    /**
     * The follow-ups of a commit, and theirs, each after the one that it follows up. The commit is given by a tag or branch, or by
     * its short or full id. It is an error if it was not followed.
     */
    public List<Judgement> chain(String name) {
        String fix = followed.contains(name) ? name : fullId.apply(name);
        if (!followed.contains(fix)) {
            throw new InputException("The commit " + Text.printable(name)
                    + " is not among the fixes that were followed. Ask for it with Supplements.of(repository, fix).");
        }
        List<Judgement> chain = new ArrayList<>();
        Set<String> met = new HashSet<>(Set.of(fix));
        for (int i = -1; i < chain.size(); i++) {
            for (Judgement link : accepted.get(i < 0 ? fix : chain.get(i).child())) {
                if (met.add(link.child())) {
                    chain.add(link);
                }
            }
        }
        return chain;
    }

    /** The commits that undo any of some commits. */
    List<String> reverting(List<String> fixes) {
        Stream<Judgement> reverting = fixes.stream().flatMap(fix -> reverts.get(fix).stream());
        return reverting.map(Judgement::child).distinct().toList();
    }

    /** The chain of each fix that has one and does not itself supplement another. */
    public List<List<Judgement>> chains() {
        Set<String> supplementary = Set.copyOf(Collections2.transform(accepted.values(), Judgement::child));
        Stream<String> firstFixes = accepted.keySet().stream().filter(fix -> !supplementary.contains(fix));
        return firstFixes.map(this::chain).toList();
    }

    /** A row per judged pair. {@code first} is the fix that a supplementary commit's chain starts from. */
    public Table table() {
        Map<Judgement, String> first = new HashMap<>();
        chains().forEach(chain ->
                chain.forEach(link -> first.put(link, chain.get(0).fix())));
        return new Columns<>("Supplementary commits", judgements)
                .text("fix", Judgement::fix)
                .text("child", Judgement::child)
                .number("score", Judgement::score)
                .flag("supplementary", Judgement::supplementary)
                .text("first", judgement -> first.getOrDefault(judgement, ""))
                .text("fix subject", Judgement::fixSubject)
                .text("child subject", Judgement::childSubject)
                .text("evidence", Judgement::evidence)
                .flag("reverts", Judgement::reverts)
                .flag("declared", Judgement::declared)
                .integer("distance", Judgement::distance)
                .number("days", it -> Math.round(100 * it.days()) / 100.0)
                .table();
    }
}
