package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.source.file.CsvFile;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.decision.FittedFinder;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Follows some of a repository's commits. It always looks at all branches, so what it says of a pair does not depend on how the
 * fix was chosen.
 */
public record FollowUpSearch(GitRepository repository, FittedFinder finder, Workers workers) {
    /** Of the candidates that are no follow-ups, a list of many fixes keeps only reverts and direct children. */
    private static boolean isNotable(Judgement it) {
        return it.supplementary() || it.reverts() || it.distance() == 1;
    }

    /** The follow-ups of all bug fixes in a range. */
    public Supplements ofBugFixes(String range) {
        List<String> ids = repository.commitIds(range);
        Judge judge = judge(ids);
        List<List<String>> fixes =
                workers.map("finding fixes", ids, id -> judge.isBugFix(id) ? List.of(id) : List.of());
        return chains(Lists.newArrayList(Iterables.concat(fixes)), FollowUpSearch::isNotable, judge);
    }

    /** @param copies a commit's id, and then those of its backports */
    Aftermath after(List<String> ids, History history, Function<String, List<String>> copies) {
        Judge judge = new Judge(finder.ruleFor(history), history, copies);
        return new Aftermath(history, copies, chains(ids, FollowUpSearch::isNotable, judge));
    }

    /** Every candidate of some commits, given by their full ids, and the follow-ups of their follow-ups. */
    public Supplements ofFixes(List<String> ids, String range) {
        return chains(ids, any -> true, judge(Lists.newArrayList(Iterables.concat(ids, repository.commitIds(range)))));
    }

    /** The pairs of a CSV file with the columns {@code fix} and {@code child}. */
    public Supplements ofPairs(Path file) {
        List<CsvFile.Line> lines = CsvFile.read(file, "fix", "child");
        List<List<String>> pairs = new ArrayList<>();
        for (CsvFile.Line line : lines) {
            pairs.add(List.of(line.get("fix", repository::resolve), line.get("child", repository::resolve)));
        }
        Judge judge = judge(Lists.newArrayList(Iterables.concat(pairs)));
        for (int i = 0; i < pairs.size(); i++) {
            Revision fix = judge.history().revision(pairs.get(i).get(0));
            Revision child = judge.history().revision(pairs.get(i).get(1));
            if (judge.history().leadsTo(child, fix)) {
                String same = "fix and child are the same commit. Correct or remove the row.";
                String swapped = "the child is an ancestor of the fix. Swap the two.";
                throw lines.get(i).place().error(fix.equals(child) ? same : swapped);
            }
        }
        List<Judgement> judgements = workers.map("judging pairs", pairs, pair -> {
            List<Judgement> candidates = judge.candidatesOf(pair.get(0), Set.of(pair.get(1)));
            return Iterables.find(candidates, it -> it.child().equals(pair.get(1)));
        });
        return new Supplements(judgements, Lists.transform(judgements, Judgement::fix), repository::resolve);
    }

    /** On all branches, and on some more commits that no branch needs to reach. */
    private Judge judge(List<String> more) {
        History history = History.of(repository, GitRepository.ALL, more);
        Function<String, List<String>> copies = id -> Lists.asList(
                id, history.backports(id).stream().map(Revision::id).toArray(String[]::new));
        return new Judge(finder.ruleFor(history), history, copies);
    }

    /** Follows some commits, and then each follow-up in turn. */
    private Supplements chains(List<String> ids, Predicate<Judgement> kept, Judge judge) {
        Set<String> followed = new LinkedHashSet<>(ids);
        List<Judgement> round = follow(ids, kept, judge);
        Set<Judgement> judgements = new LinkedHashSet<>(round);
        while (!round.isEmpty()) {
            List<String> next = round.stream()
                    .filter(Judgement::supplementary)
                    .map(Judgement::child)
                    .filter(followed::add)
                    .toList();
            round = follow(next, FollowUpSearch::isNotable, judge);
            judgements.addAll(round);
        }
        return new Supplements(judgements, followed, repository::resolve);
    }

    private List<Judgement> follow(List<String> ids, Predicate<Judgement> kept, Judge judge) {
        Function<String, List<Judgement>> follow =
                id -> judge.candidatesOf(id, Set.of()).stream().filter(kept).toList();
        return Lists.newArrayList(Iterables.concat(workers.map("following fixes", ids, follow)));
    }
}
