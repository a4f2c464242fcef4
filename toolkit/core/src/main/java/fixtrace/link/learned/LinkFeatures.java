package fixtrace.link.learned;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Floats;
import fixtrace.link.Dates;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What the trees read of each candidate: its merits, how far it leads the best of its rivals in each, and some plain facts. */
final class LinkFeatures {
    private static final List<String> DATE_MERITS = List.of("text and dates score", "opened nearby", "resolved nearby");
    private static final List<String> FACTS = List.of(
            "days open", "minus days apart", "days resolved", "words", "files", "share resolved", "share in project");

    private LinkFeatures() {}

    /** The name of each feature, in order. */
    static List<String> names(boolean withExtra) {
        List<String> merits = new ArrayList<>();
        for (Similarity similarity : Similarity.values()) {
            merits.add(similarity.name().toLowerCase(Locale.ROOT).replace('_', ' '));
        }
        if (withExtra) {
            merits.add("extra similarity");
        }
        merits.addAll(DATE_MERITS);
        return Lists.newArrayList(Iterables.concat(merits, Lists.transform(merits, name -> "lead in " + name), FACTS));
    }

    /** The features of each candidate. Only the issues that {@code dated} accepts have their dates used. */
    static List<float[]> of(Shortlist shortlist, Predicate<Issue> dated) {
        Commit commit = shortlist.commit();
        List<Issue> issues = Lists.transform(shortlist.candidates(), Shortlist.Candidate::issue);
        int words = Words.stems(commit.message()).size();
        float resolvedShare = (float) issues.stream()
                        .filter(issue -> dated.test(issue) && issue.resolved() != null)
                        .count()
                / issues.size();
        Multiset<String> projects = HashMultiset.create(Lists.transform(issues, Issue::project));

        List<float[]> merits = new ArrayList<>();
        List<float[]> facts = new ArrayList<>();
        for (Shortlist.Candidate candidate : shortlist.candidates()) {
            Issue issue = candidate.issue();
            boolean known = dated.test(issue);
            float opened = known ? Dates.daysSince(issue.created(), commit.time()) : Dates.UNKNOWN;
            float resolved = known ? Dates.daysSince(issue.resolved(), commit.time()) : Dates.UNKNOWN;
            float[] similarities = Floats.toArray(candidate.similarities());
            // The first similarity is the text score.
            float textAndDates = similarities[0] + (float) (known ? Dates.closeness(commit.time(), issue) : 0);
            float[] dateMerits = {textAndDates, (float) Dates.nearness(opened), (float) Dates.nearness(resolved)};
            float projectShare = (float) projects.count(issue.project()) / issues.size();
            merits.add(Floats.concat(similarities, dateMerits));
            facts.add(new float[] {
                opened, -Math.abs(opened), resolved, words, commit.files().size(), resolvedShare, projectShare
            });
        }
        return IntStream.range(0, merits.size())
                .mapToObj(i -> Floats.concat(merits.get(i), leads(merits, i), facts.get(i)))
                .toList();
    }

    private static float[] leads(List<float[]> merits, int own) {
        float[] leads = merits.get(own).clone();
        for (int rival = 0; rival < merits.size(); rival++) {
            for (int k = 0; k < leads.length && rival != own; k++) {
                leads[k] = Math.min(leads[k], merits.get(own)[k] - merits.get(rival)[k]);
            }
        }
        return leads;
    }
}
