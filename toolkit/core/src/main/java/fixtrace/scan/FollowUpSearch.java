package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.decision.DecisionRule;
import fixtrace.supbc.decision.DecisionRule.Lead;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Asks a finder's {@link DecisionRule} about some of a repository's commits, and lists its answers. */
public record FollowUpSearch(GitRepository repository, FittedFinder finder, Workers workers) {
    /** The follow-ups of all bug fixes in a range. */
    public Supplements ofBugFixes(String range) {
        History history = History.of(repository, range);
        return chains(Lists.transform(history.revisions(), Revision::id), Lead.MESSAGE, Lead.CHAIN, history);
    }

    Supplements ofFindings(List<String> ids, History history) {
        return chains(ids, Lead.DETECTOR, Lead.DETECTOR, history);
    }

    /** Every candidate of some commits, given by their full ids. */
    public Supplements ofFixes(List<String> ids, String range) {
        History history = History.of(repository, range, ids);
        return new Supplements(follow(ids, Lead.USER, finder.ruleFor(history), history, any -> true));
    }

    /** The pairs of a CSV file with the columns {@code fix} and {@code child}. */
    public Supplements ofPairs(Path file) {
        List<CsvFile.Line> lines = CsvFile.read(file, "fix", "child");
        List<List<String>> pairs = new ArrayList<>();
        for (CsvFile.Line line : lines) {
            pairs.add(List.of(line.get("fix", repository::resolve), line.get("child", repository::resolve)));
        }
        String head = repository.find("HEAD").orElse(GitRepository.ALL);
        History history = History.of(repository, head, Lists.newArrayList(Iterables.concat(pairs)));
        for (int i = 0; i < pairs.size(); i++) {
            Revision fix = history.revision(pairs.get(i).get(0));
            Revision child = history.revision(pairs.get(i).get(1));
            if (history.leadsTo(child, fix)) {
                String same = "fix and child are the same commit. Correct or remove the row.";
                String swapped = "the child is an ancestor of the fix. Swap the two.";
                throw lines.get(i).place().error(fix.equals(child) ? same : swapped);
            }
        }
        DecisionRule rule = finder.ruleFor(history);
        return new Supplements(workers.map("judging pairs", pairs, pair -> {
            List<Judgement> candidates = judge(pair.get(0), Lead.USER, Set.of(pair.get(1)), rule, history);
            return Iterables.find(candidates, it -> it.child().equals(pair.get(1)));
        }));
    }

    /** Follows some commits, and then each follow-up in turn. Of the other candidates, only direct children and reverts are kept. */
    private Supplements chains(List<String> ids, Lead first, Lead inTurn, History history) {
        DecisionRule rule = finder.ruleFor(history);
        Predicate<Judgement> notable = it -> it.supplementary() || it.reverts() || it.distance() == 1;
        List<Judgement> round = follow(ids, first, rule, history, notable);
        Set<Judgement> judgements = new LinkedHashSet<>(round);
        Set<String> followed = new HashSet<>(Lists.transform(round, Judgement::fix));
        while (!round.isEmpty()) {
            List<String> next = round.stream()
                    .filter(Judgement::supplementary)
                    .map(Judgement::child)
                    .filter(followed::add)
                    .toList();
            round = follow(next, inTurn, rule, history, notable);
            judgements.addAll(round);
        }
        return new Supplements(judgements);
    }

    private List<Judgement> follow(
            List<String> ids, Lead lead, DecisionRule rule, History history, Predicate<Judgement> kept) {
        Function<String, List<Judgement>> follow = id ->
                judge(id, lead, Set.of(), rule, history).stream().filter(kept).toList();
        return Lists.newArrayList(Iterables.concat(workers.map("following fixes", ids, follow)));
    }

    private static List<Judgement> judge(String id, Lead lead, Set<String> more, DecisionRule rule, History history) {
        Revision fix = history.find(id)
                .orElseThrow(() -> new InputException(
                        "The commit " + id + " is outside the range. Widen that, or remove its row."));
        return Lists.transform(rule.decide(fix, lead, more), decision -> Judgement.of(fix, decision));
    }
}
