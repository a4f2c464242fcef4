package fixtrace.scan;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.advisory.NamedFixes;
import fixtrace.advisory.OsvRecord;
import fixtrace.io.Text;
import fixtrace.model.Revision;
import fixtrace.rank.Choice;
import fixtrace.scan.TracedAdvisory.Answer;
import fixtrace.scan.TracedAdvisory.Verdict;
import fixtrace.trace.CandidateCommit;
import fixtrace.trace.Evidence;
import fixtrace.trace.Search;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One advisory's answers, in their order. The model ranks without the record's links to commits; a link that Git bears out then goes first. */
final class Ranking {
    /** A long list of copies is folded only this far down, since finding a commit's backports takes time. */
    private static final int MOST_FOLDED = 3;

    final OsvRecord record;
    final List<Answer> answers = new ArrayList<>();
    final Verdict verdict;

    /** Then it fits, whatever the model says. The model doubts it where the record has a wrong version or date. */
    final boolean bestNamesTheAdvisory;

    /** Why each link that the record means as a fix is not taken for one. */
    final List<String> doubtedLinks = new ArrayList<>();

    /** The fixes that the record links, and Git bears out. */
    final Set<String> linked = new HashSet<>();

    private final IndexedRepository indexed;

    private record Scored(CandidateCommit commit, double probability) {}

    Ranking(OsvRecord record, IndexedRepository indexed, Tracer tracer, Workers workers) {
        this.record = record;
        this.indexed = indexed;
        Set<Revision> fixes = NamedFixes.of(record.links(), indexed.repository, indexed.history, doubtedLinks::add);
        fixes.forEach(fix -> linked.add(fix.id()));
        var shortlist = indexed.index().shortlist(record.clues(), fixes, workers);
        Choice choice = tracer.model().choose(shortlist, workers);
        List<Scored> ranked = new ArrayList<>();
        Streams.forEachPair(
                shortlist.items().stream(),
                choice.probabilities().stream(),
                (commit, probability) -> ranked.add(new Scored(commit, probability)));
        Comparator<Scored> bestFirst =
                Comparator.comparing((Scored it) -> !isLinked(it)).thenComparing(it -> -it.probability());
        ranked.sort(bestFirst);
        for (int at = 0; at < Math.min(MOST_FOLDED, ranked.size()); at++) {
            foldCopies(ranked, at);
        }
        ranked.sort(bestFirst);
        ranked.stream().limit(tracer.top()).forEach(it -> answers.add(answer(it, shortlist.query())));
        this.bestNamesTheAdvisory = !ranked.isEmpty()
                && Evidence.namesTheAdvisory(shortlist.query(), ranked.get(0).commit());
        this.verdict = verdict(choice);
    }

    private boolean isLinked(Scored it) {
        return linked.contains(it.commit().id());
    }

    /** A commit and its backports are one answer, with the sum of their probabilities. The main line's copy stands for them. */
    private void foldCopies(List<Scored> ranked, int at) {
        List<String> copies = indexed.copies(ranked.get(at).commit().id());
        List<Scored> rest = ranked.subList(at, ranked.size());
        List<Scored> same =
                rest.stream().filter(it -> copies.contains(it.commit().id())).toList();
        Scored shown = same.stream()
                .filter(it -> indexed.index().isOnMainLine(it.commit().revision()))
                .findFirst()
                .orElse(same.get(0));
        if (same.stream().anyMatch(this::isLinked)) {
            linked.add(shown.commit().id());
        }
        rest.removeAll(same);
        rest.add(
                0,
                new Scored(
                        shown.commit(),
                        same.stream().mapToDouble(Scored::probability).sum()));
    }

    private Answer answer(Scored it, Search search) {
        List<String> evidence = new ArrayList<>();
        if (isLinked(it)) {
            evidence.add(Text.format(
                    "the record links it, or a copy, as the fix (the model gives it %.2f)", it.probability()));
        }
        List<String> copies = answers.isEmpty() ? indexed.copies(it.commit().id()) : List.of();
        evidence.addAll(Evidence.of(search, it.commit(), Lists.transform(copies, indexed.history::revision)));
        boolean sure = linked.isEmpty() ? it.probability() >= Choice.SURE : isLinked(it);
        double score = isLinked(it) ? 1 : Math.floor(10_000 * it.probability()) / 10_000;
        return new Answer(it.commit().id(), score, sure, evidence);
    }

    private Verdict verdict(Choice choice) {
        if (!linked.isEmpty()) {
            return Verdict.LINKED;
        }
        if (choice.nothingFits() && !bestNamesTheAdvisory) {
            return Verdict.NOTHING_FITS;
        }
        return answers.get(0).sure() ? Verdict.SURE : Verdict.UNSURE;
    }

    /** The best commit, unless nothing fits. */
    Optional<String> fix() {
        return verdict == Verdict.NOTHING_FITS
                ? Optional.empty()
                : Optional.of(answers.get(0).commit());
    }
}
