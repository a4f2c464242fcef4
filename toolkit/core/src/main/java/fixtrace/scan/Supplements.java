package fixtrace.scan;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.io.Columns;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.decision.Decision;
import fixtrace.supbc.decision.DecisionRule;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.supbc.decision.MergedRequests;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tech.tablesaw.api.Table;

/** The supplementary commits of a repository's fixes. */
public final class Supplements {
    private final String account;
    private final List<Judgement> judgements;
    private final Map<String, List<Judgement>> accepted;
    private final Map<String, List<Judgement>> reverts;

    private Supplements(String account, List<Judgement> judgements) {
        this.account = account;
        this.judgements = List.copyOf(judgements);
        this.reverts = judgements.stream().filter(Judgement::reverts).collect(groupingBy(Judgement::fix));
        this.accepted = judgements.stream()
                .filter(Judgement::supplementary)
                .collect(groupingBy(Judgement::fix, LinkedHashMap::new, toList()));
    }

    /** All bug fixes that HEAD reaches, by the named finder. */
    public static Supplements in(GitRepository repository, String finder) {
        Supplier<MergedRequests> requests = Suppliers.memoize(() -> MergedRequests.inMerges(repository, "HEAD"));
        Workers workers = Workers.standard();
        return in(repository, "HEAD", FittedFinder.named(finder, repository, requests, workers), workers);
    }

    /** All bug fixes of a range. */
    public static Supplements in(GitRepository repository, String range, FittedFinder finder, Workers workers) {
        History history = History.of(repository, range);
        DecisionRule rule = finder.ruleFor(repository, history);
        return following(history.revisions(), rule::ifBugFix, rule::inTurn, history, finder.account(), workers);
    }

    /** Follows some commits, and then each supplementary commit in turn. Of the other candidates, only direct children and reverts are kept. */
    static Supplements following(
            List<Revision> commits,
            Function<Revision, List<Decision>> first,
            Function<Revision, List<Decision>> inTurn,
            History history,
            String account,
            Workers workers) {
        List<Judgement> round = notable(commits, first, workers);
        Set<Judgement> judgements = new LinkedHashSet<>(round);
        Set<String> followed = round.stream().map(Judgement::fix).collect(toCollection(HashSet::new));
        while (!round.isEmpty()) {
            List<Revision> next = round.stream()
                    .filter(Judgement::supplementary)
                    .map(Judgement::child)
                    .filter(followed::add)
                    .map(id -> history.find(id).orElseThrow())
                    .toList();
            round = notable(next, inTurn, workers);
            judgements.addAll(round);
        }
        return new Supplements(account, List.copyOf(judgements));
    }

    private static List<Judgement> notable(
            List<Revision> fixes, Function<Revision, List<Decision>> decide, Workers workers) {
        Predicate<Judgement> notable = it -> it.supplementary() || it.reverts() || it.distance() == 1;
        return Lists.newArrayList(Iterables.concat(workers.map(
                "following fixes",
                fixes,
                fix -> decide.apply(fix).stream()
                        .map(Judgement::of)
                        .filter(notable)
                        .toList())));
    }

    /** Every candidate of one fix, given by any of its names, by the default finder. */
    public static Supplements of(GitRepository repository, String fix) {
        return of(
                List.of(repository.resolve(fix)),
                repository,
                "HEAD",
                FittedFinder.saved(Optional.empty()),
                Workers.standard());
    }

    /** Every candidate of some commits, given by their full ids. */
    public static Supplements of(
            List<String> fixes, GitRepository repository, String range, FittedFinder finder, Workers workers) {
        History history = History.of(repository, range, fixes);
        DecisionRule rule = finder.ruleFor(repository, history);
        List<List<Judgement>> each = workers.map(
                "following fixes",
                fixes,
                fix -> rule.of(within(history, fix), Set.of()).stream()
                        .map(Judgement::of)
                        .toList());
        return new Supplements(finder.account(), Lists.newArrayList(Iterables.concat(each)));
    }

    /** The pairs of a CSV file with the columns {@code fix} and {@code child}. */
    public static Supplements listed(Path pairs, GitRepository repository, FittedFinder finder, Workers workers) {
        List<List<String>> ids = new ArrayList<>();
        for (CsvFile.Line line : CsvFile.read(pairs, "fix", "child")) {
            String fix = line.get("fix", repository::resolve);
            String child = line.get("child", repository::resolve);
            if (repository.leadsTo(child, fix)) {
                String same = "fix and child are the same commit. Correct or remove the row.";
                throw line.place()
                        .error(fix.equals(child) ? same : "the child is an ancestor of the fix. Swap the two.");
            }
            ids.add(List.of(fix, child));
        }
        History history = History.of(
                repository,
                repository.find("HEAD").orElse(GitRepository.ALL),
                Lists.newArrayList(Iterables.concat(ids)));
        DecisionRule rule = finder.ruleFor(repository, history);
        return new Supplements(
                finder.account(),
                workers.map(
                        "judging pairs",
                        ids,
                        pair -> Judgement.of(Iterables.find(
                                rule.of(within(history, pair.get(0)), Set.of(pair.get(1))),
                                it -> it.later().id().equals(pair.get(1))))));
    }

    private static Revision within(History history, String id) {
        return history.find(id)
                .orElseThrow(() -> new InputException(
                        "The commit " + id + " is outside the range. Widen that, or remove its row."));
    }

    /** Which finder was used, and what it learned from. */
    public String account() {
        return account;
    }

    public List<Judgement> judgements() {
        return judgements;
    }

    /** The commits that supplement one commit, or supplement those, each after the one it supplements. */
    public List<Judgement> chain(String fix) {
        List<Judgement> chain = new ArrayList<>();
        Set<String> met = new HashSet<>(Set.of(fix));
        for (int i = -1; i < chain.size(); i++) {
            for (Judgement link :
                    accepted.getOrDefault(i < 0 ? fix : chain.get(i).child(), List.of())) {
                if (met.add(link.child())) {
                    chain.add(link);
                }
            }
        }
        return chain;
    }

    /** The commits that undo a commit. */
    public List<String> reverting(String fix) {
        return reverts.getOrDefault(fix, List.of()).stream()
                .map(Judgement::child)
                .toList();
    }

    /** The chain of each fix that has one and does not itself supplement another. */
    public List<List<Judgement>> chains() {
        Set<String> supplementary = accepted.values().stream()
                .flatMap(List::stream)
                .map(Judgement::child)
                .collect(toSet());
        return accepted.keySet().stream()
                .filter(fix -> !supplementary.contains(fix))
                .map(this::chain)
                .toList();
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
