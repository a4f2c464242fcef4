package fixtrace.supbc.later;

import static fixtrace.history.FollowedLines.FAR;
import static fixtrace.supbc.Features.ratio;

import fixtrace.history.FollowedLines;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.rank.Rivals;
import fixtrace.supbc.Finder;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The finder {@code follow-up} and its views. docs/follow-ups.md gives its design and scores. */
public final class FollowUpViews implements PluginProvider {
    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Finder.presets(FollowUpViews.class);
        Collections.addAll(
                plugins,
                view(
                        "distance",
                        "The commits and days since the fix, and whether the author is the same.",
                        FollowUpViews::distance),
                view(
                        "is-child",
                        "The later commit is the fix's direct child.",
                        it -> Counts.of("is the child", it.isChild() ? 1 : 0)),
                view("shared-files", "The files in common, and how often they change.", FollowUpViews::files),
                view(
                        "blame",
                        "What it does to the fix's own lines, followed through the commits between.",
                        FollowUpViews::blame),
                view(
                        "like-messages",
                        "The words and issues in common, and the lead over other candidates.",
                        alike(Likeness.IN_MESSAGES)),
                view("like-names", "The same for names, functions and file names.", alike(Likeness.IN_NAMES)),
                view("like-lines", "The same for whole lines.", alike(Likeness.IN_LINES)),
                view("nature", "Each commit's size, and whether it mends, tidies or moves on.", FollowUpViews::traits),
                view("purpose", "Signs that either commit is for something else than a defect.", Purposes::of),
                view(
                        "company",
                        "Whether the two stand alone, or among much other work on the same code.",
                        Company::of));
        return plugins;
    }

    private static Plugin<View<?>> view(String name, String description, CandidateView view) {
        return Plugin.of(View.KIND, name, description, part -> view);
    }

    private static Counts distance(Candidate it) {
        Duration byAuthors = Duration.between(it.fix().time(), it.later().time());
        double days = (double) byAuthors.toMinutes() / Duration.ofDays(1).toMinutes();
        int place = it.item.sameAuthor() ? it.item.between().sameAuthor() : FAR;
        return Counts.of("commits", it.distance())
                .add("days", it.fix().daysUntil(it.later()))
                .add("days by the authors", days)
                .add("is the child", it.isChild() ? 1 : 0)
                .add("place among the author's", place);
    }

    private static Counts files(Candidate it) {
        Set<String> shared = it.item.sharedPaths();
        int quietest = shared.stream().mapToInt(it.query.changes()::count).min().orElse(FAR);
        int place = shared.isEmpty() ? FAR : it.item.between().sharingAFile();
        int ownFiles = it.item.terms().files().size();
        int fixFiles = it.query.terms().files().size();
        return Counts.of("place among those that share one", place)
                .add("share of its files", ratio(shared.size(), ownFiles))
                .add("share of the fix's files", ratio(shared.size(), fixFiles))
                .add("changes of the quietest", quietest);
    }

    private static Counts blame(Candidate it) {
        FollowedLines.Contact contact = it.item.contact();
        Candidate.Between between = it.item.between();
        int hunks = it.item.terms().files().stream()
                .mapToInt(file -> file.spans().size())
                .sum();
        return Counts.of("distance", contact.distance())
                .add("rewritten", contact.rewritten())
                .add("share of the fix rewritten", ratio(contact.rewritten(), it.query.written()))
                .add("share of the fix standing", ratio(contact.standing(), it.query.written()))
                .add("share of its hunks near", ratio(contact.near(), hunks))
                .add("place among the near", contact.near() > 0 ? between.near() : FAR)
                .add("place among the rewriting", contact.rewritten() > 0 ? between.rewriting() : FAR);
    }

    private static CandidateView alike(List<Likeness> ways) {
        return it -> {
            Counts counts = new Counts();
            int position = it.listed.position();
            for (Likeness way : ways) {
                Rivals rivals = way.rivalsOf(it.listed);
                counts.add(way.name(), rivals.merit(position)).add(way + " lead", rivals.lead(position));
            }
            return counts;
        };
    }

    private static Counts traits(Candidate it) {
        Counts counts = new Counts();
        it.item.terms().traits().forEach(counts::add);
        it.query.terms().traits().forEach((name, value) -> counts.add("fix " + name, value));
        return counts;
    }
}
