package fixtrace.link.learned;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.link.Dates;
import fixtrace.link.Linker;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.rank.Rankers;
import fixtrace.rank.Rivals;
import fixtrace.rank.Shortlist.Candidate;
import fixtrace.text.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The linker {@code fielded}, its views, and the ranker of that name. */
public final class LinkViews implements PluginProvider {
    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Rankers.presets(LinkViews.class);
        Collections.addAll(
                plugins,
                Plugin.of(
                        Linker.KIND,
                        "fielded",
                        "A ranker learned from explicit links, over title, body, code terms, paths and dates.",
                        part -> LearnedLinker.of(part, Optional.empty()),
                        LearnedLinker.MODEL),
                view("link-message", "How alike the message is to the issue's title, body and comments."),
                view("link-patch", "The same for the patch, its code terms and its file names."),
                view("link-ids", "The issue's number is in the commit, or the commit's id in the issue."),
                view("link-dates", "The days since the issue was opened and resolved."),
                view("link-score", "The sums of text and dates by which the shortlist is drawn."),
                view("link-context", "The commit's size, and the share of the shortlist in the issue's project."));
        return plugins;
    }

    private static Plugin<View<?>> view(String name, String description) {
        List<LinkFeature> features = Arrays.stream(LinkFeature.values())
                .filter(feature -> feature.view.equals(name))
                .toList();
        LinkView view = it -> {
            Counts counts = new Counts();
            for (LinkFeature feature : features) {
                if (feature.isMerit()) {
                    addWithLead(counts, feature, it, match -> merit(feature, it.query(), match));
                } else {
                    counts.add(feature.term, fact(feature, it));
                }
            }
            return counts;
        };
        return Plugin.of(View.KIND, name, description, part -> view);
    }

    /** A merit is rounded to a float before its lead is taken, as it was when the shipped models were trained. */
    static Counts addWithLead(
            Counts counts, LinkFeature feature, Candidate<Commit, Match> it, ToDoubleFunction<Match> merit) {
        Rivals rivals = it.rivals(feature.term, match -> (float) merit.applyAsDouble(match));
        return counts.add(feature.term, rivals.merit(it.position())).add(feature.leadTerm, rivals.lead(it.position()));
    }

    private static double merit(LinkFeature feature, Commit commit, Match match) {
        Issue issue = match.issue();
        return switch (feature) {
            case TEXT_AND_DATES_SCORE ->
                match.similarity(LinkFeature.TEXT_SCORE) + (float) Dates.closeness(commit.time(), issue);
            case OPENED_NEARBY -> Dates.nearness(Dates.daysSince(issue.created(), commit.time()));
            case RESOLVED_NEARBY -> Dates.nearness(Dates.daysSince(issue.resolved(), commit.time()));
            default -> match.similarity(feature);
        };
    }

    private static float fact(LinkFeature feature, Candidate<Commit, Match> it) {
        Commit commit = it.query();
        Issue issue = it.item().issue();
        return switch (feature) {
            case DAYS_OPEN -> Dates.daysSince(issue.created(), commit.time());
            case MINUS_DAYS_APART -> -Math.abs(Dates.daysSince(issue.created(), commit.time()));
            case DAYS_RESOLVED -> Dates.daysSince(issue.resolved(), commit.time());
            case WORDS ->
                it.once(feature.term, () -> Words.stems(commit.message())).size();
            case FILES -> commit.files().size();
            case SHARE_RESOLVED -> share(it, feature, other -> other.resolved() != null, true);
            case SHARE_IN_PROJECT -> share(it, feature, Issue::project, issue.project());
            default -> throw new IllegalArgumentException(feature + " is a merit.");
        };
    }

    /** The share of the shortlist's issues whose property has a value. */
    private static <T> float share(
            Candidate<Commit, Match> it, LinkFeature feature, Function<Issue, T> property, T value) {
        List<Issue> issues = Lists.transform(it.shortlist().items(), Match::issue);
        var values = it.once(feature.term, () -> HashMultiset.create(Lists.transform(issues, property::apply)));
        return (float) values.count(value) / issues.size();
    }
}
