package fixtrace.experiment.data.tracing;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import fixtrace.advisory.Clues;
import fixtrace.experiment.data.tracing.LinkedAdvisories.Known;
import fixtrace.history.History;
import fixtrace.learn.Example;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.model.Revision;
import fixtrace.plugin.Part;
import fixtrace.rank.Query;
import fixtrace.rank.Shortlist;
import fixtrace.text.Message;
import fixtrace.trace.CandidateCommit;
import fixtrace.trace.CommitIndex;
import fixtrace.trace.NamedVersions;
import fixtrace.trace.Search;
import fixtrace.trace.TraceView;
import fixtrace.work.Workers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One repository's advisories as queries. Each has its links hidden, and its shortlist drawn as {@code trace} draws it. */
final class Queries {
    /** Ends the id of a query whose right answers were taken away. */
    static final String WITHOUT_ITS_FIX = " without its fix";

    private static final int FEWEST_WORDS = 4;
    private static final int SHORT_TEXT = 200;
    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}+");

    /** A query as it is stored: by ids alone. */
    record Listed(String id, Instant time, Set<String> tags, List<String> candidates, Set<String> answers) {
        /** The same query in a history that lacks its fix. */
        Listed withoutFixes() {
            List<String> others = candidates.stream()
                    .filter(candidate -> !answers.contains(candidate))
                    .toList();
            return new Listed(id + WITHOUT_ITS_FIX, time, tags, others, Set.of());
        }

        Query<String, String> in(String repo, String project, String advisory) {
            int twins = List.of(project, advisory).hashCode();
            Example example = new Example(repo, List.of(id), project, !answers.isEmpty(), time, 1, twins, tags);
            return new Query<>(example, new Shortlist<>(id, candidates), answers);
        }
    }

    final List<Listed> listed = new ArrayList<>();
    private final List<Shortlist<Search, CandidateCommit>> shortlists = new ArrayList<>();

    Queries(List<Known> advisories, History history, Predicate<Revision> searched, CommitIndex index) {
        var bySubject = Multimaps.index(
                Iterables.filter(history.revisions(), commit -> !commit.isMerge() && searched.test(commit)),
                commit -> Message.of(commit.subject()).bareSubject());
        for (Known known : advisories) {
            List<Revision> fixes = known.fixes().stream()
                    .flatMap(id -> history.find(id).stream())
                    .filter(searched)
                    .toList();
            if (!fixes.isEmpty()) {
                Set<String> answers = new TreeSet<>(Lists.transform(fixes, Revision::id));
                for (Revision fix : Iterables.filter(fixes, Queries::hasOwnSubject)) {
                    bySubject.get(Message.of(fix.subject()).bareSubject()).forEach(same -> answers.add(same.id()));
                }
                Clues advisory = known.advisory().withoutLinks();
                var shortlist = index.shortlist(advisory);
                Set<String> tags = new TreeSet<>(Sets.union(known.tags(), tags(advisory, answers, history)));
                Instant time = advisory.published().orElse(fixes.get(0).committed());
                listed.add(new Listed(
                        advisory.id(),
                        time,
                        tags,
                        List.copyOf(Lists.transform(shortlist.items(), CandidateCommit::id)),
                        answers));
                shortlists.add(shortlist);
            }
        }
    }

    /** Whether another commit with its subject is the same change. */
    private static boolean hasOwnSubject(Revision fix) {
        Message subject = Message.of(fix.subject());
        return subject.gist().isPresent()
                && WORD.matcher(subject.bareSubject()).results().count() >= FEWEST_WORDS;
    }

    private static Set<String> tags(Clues advisory, Set<String> answers, History history) {
        boolean named = answers.stream().map(history::commit).anyMatch(fix -> names(fix, advisory));
        return Set.of(
                named ? "with-id" : "no-id",
                NamedVersions.in(advisory).fixed().isEmpty() ? "no-version" : "with-version",
                advisory.text().length() < SHORT_TEXT ? "short-text" : "long-text");
    }

    private static boolean names(Commit fix, Clues advisory) {
        Set<String> names = Set.copyOf(Lists.transform(advisory.names(), name -> name.toUpperCase(Locale.ROOT)));
        Stream<String> added =
                fix.files().stream().flatMap(file -> file.hunks().stream()).flatMap(hunk -> hunk.added().stream());
        return Message.of(fix.message()).namesAnyOf(names)
                || added.anyMatch(line -> names.stream().anyMatch(line::contains));
    }

    /** What a view makes of all candidates, query after query. Without the fixes, the others' leads and ranks are among themselves. */
    List<Optional<SparseVector>> vectors(Part<View<?>> view, boolean withoutFixes, Workers workers) {
        List<Shortlist<Search, CandidateCommit>> shown = new ArrayList<>();
        for (int i = 0; i < shortlists.size(); i++) {
            Set<String> hidden = withoutFixes ? listed.get(i).answers() : Set.of();
            var items = shortlists.get(i).items().stream().filter(commit -> !hidden.contains(commit.id()));
            shown.add(new Shortlist<>(shortlists.get(i).query(), items.toList()));
        }
        var prepared = TraceView.TRACES.of(view).preparedFor(shown, workers);
        var measure = view.blamed(
                (Shortlist<Search, CandidateCommit> one) -> one.vectors(prepared),
                one -> one.query().advisory().id());
        return shown.stream().map(measure).flatMap(List::stream).toList();
    }
}
