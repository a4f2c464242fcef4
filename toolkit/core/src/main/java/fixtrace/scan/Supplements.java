package fixtrace.scan;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import fixtrace.io.Columns;
import fixtrace.model.History;
import fixtrace.model.Revision;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        Supplier<Requests> requests = Suppliers.memoize(() -> Requests.inMerges(repository, "HEAD"));
        Workers workers = Workers.standard();
        return in(repository, "HEAD", FittedFinder.named(finder, repository, requests, workers), workers);
    }

    /** All bug fixes of a range. */
    public static Supplements in(GitRepository repository, String range, FittedFinder finder, Workers workers) {
        History history = repository.history(range);
        return following(
                history.revisions().stream().filter(Keywords::isBugFix).toList(), repository, history, finder, workers);
    }

    /** Judges each fix with its children that are no merges, and each supplementary child with its own in turn. */
    static Supplements following(
            List<Revision> fixes, GitRepository repository, History history, FittedFinder finder, Workers workers) {
        List<Judgement> judgements = new ArrayList<>();
        Set<Revision> followed = new HashSet<>(fixes);
        for (List<Revision> parents = fixes; !parents.isEmpty(); ) {
            List<List<String>> pairs = new ArrayList<>();
            for (Revision parent : parents) {
                history.children(parent).stream()
                        .filter(child -> !child.isMerge())
                        .forEach(child -> pairs.add(List.of(parent.id(), child.id())));
            }
            List<Judgement> round = judge(pairs, repository, finder, workers);
            judgements.addAll(round);
            parents = round.stream()
                    .filter(Judgement::supplementary)
                    .map(judgement -> history.find(judgement.child()).orElseThrow())
                    .filter(followed::add)
                    .toList();
        }
        return new Supplements(finder.account(), judgements);
    }

    /** The pairs of a CSV file with the columns {@code fix} and {@code child}. */
    public static Supplements listed(Path pairs, GitRepository repository, FittedFinder fitted, Workers workers) {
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

        return new Supplements(fitted.account(), judge(ids, repository, fitted, workers));
    }

    private static List<Judgement> judge(
            List<List<String>> pairs, GitRepository repository, FittedFinder finder, Workers workers) {
        return workers.map("judging pairs", pairs, pair -> finder.judge(Pair.in(repository, pair.get(0), pair.get(1))));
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
        List<Judgement> chain = new ArrayList<>(accepted.getOrDefault(fix, List.of()));
        Set<String> followed = new HashSet<>(Set.of(fix));
        for (int i = 0; i < chain.size(); i++) {
            if (followed.add(chain.get(i).child())) {
                chain.addAll(accepted.getOrDefault(chain.get(i).child(), List.of()));
            }
        }
        return chain;
    }

    /** The children that undo a commit. */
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
                .table();
    }
}
