package fixtrace.supbc.later;

import fixtrace.history.FollowedLines;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.supbc.Features;
import fixtrace.supbc.Finder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The finder {@code follow-up} and its views. docs/follow-ups.md gives its design and scores. */
public final class LaterViews implements PluginProvider {
    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = new ArrayList<>(Finder.presets(LaterViews.class, "systems.yaml"));
        Collections.addAll(
                plugins,
                view(
                        "distance",
                        "The commits and days since the fix, and whether the author is the same.",
                        LaterViews::distance),
                view(
                        "is-child",
                        "The later commit is the fix's direct child.",
                        it -> Counts.of("is the child", it.isChild() ? 1 : 0)),
                view("shared-files", "The files in common, and how often they change.", LaterViews::files),
                view(
                        "blame",
                        "What it does to the fix's own lines, followed through the commits between.",
                        LaterViews::blame),
                view(
                        "like-messages",
                        "The words and issues in common, and the lead over other candidates.",
                        alike(
                                Likeness.SUBJECTS,
                                Likeness.MESSAGES,
                                Likeness.ISSUES,
                                Likeness.MENTIONS_THE_FIXS_NAMES,
                                Likeness.EDITS_WHAT_THE_FIX_MENTIONS)),
                view(
                        "like-names",
                        "The same for names, functions and file names.",
                        alike(
                                Likeness.NAMES,
                                Likeness.EDITED_NAMES,
                                Likeness.USES_WHAT_THE_FIX_EDITED,
                                Likeness.FUNCTIONS,
                                Likeness.FILE_NAMES)),
                view(
                        "like-lines",
                        "The same for whole lines.",
                        alike(
                                Likeness.REMOVES_ADDED_LINES,
                                Likeness.RESTORES_REMOVED_LINES,
                                Likeness.ADDS_THE_SAME_LINES,
                                Likeness.REMOVES_THE_SAME_LINES,
                                Likeness.BESIDE_ADDED_LINES)),
                view("nature", "Each commit's size, and whether it mends, tidies or moves on.", LaterViews::nature));
        return plugins;
    }

    private static Plugin<View<?>> view(String name, String description, CandidateView view) {
        return Plugin.of(View.KIND, name, description, part -> view);
    }

    private static Counts distance(Candidate it) {
        return Counts.of("commits", it.distance())
                .add("days", it.fix().daysUntil(it.later()))
                .add(
                        "days by the authors",
                        (double) Duration.between(it.fix().time(), it.later().time())
                                        .toMinutes()
                                / Duration.ofDays(1).toMinutes())
                .add("is the child", it.isChild() ? 1 : 0)
                .add("place among the author's", it.sameAuthor ? it.earlier.sameAuthor() : FollowedLines.FAR);
    }

    private static Counts files(Candidate it) {
        int quietest =
                it.sharedPaths.stream().mapToInt(it.rivals::changesOf).min().orElse(FollowedLines.FAR);
        return Counts.of(
                        "place among those that share one",
                        it.sharedPaths.isEmpty() ? FollowedLines.FAR : it.earlier.sharingAFile())
                .add(
                        "share of its files",
                        Features.ratio(
                                it.sharedPaths.size(), it.digest().files().size()))
                .add(
                        "share of the fix's files",
                        Features.ratio(
                                it.sharedPaths.size(), it.rivals.digest.files().size()))
                .add("changes of the quietest", quietest);
    }

    private static Counts blame(Candidate it) {
        FollowedLines.Contact contact = it.contact;
        int hunks = it.digest().files().stream()
                .mapToInt(file -> file.spans().size())
                .sum();
        return Counts.of("distance", contact.distance())
                .add("rewritten", contact.rewritten())
                .add("share of the fix rewritten", Features.ratio(contact.rewritten(), it.rivals.written))
                .add("share of the fix standing", Features.ratio(contact.standing(), it.rivals.written))
                .add("share of its hunks near", Features.ratio(contact.near(), hunks))
                .add("place among the near", contact.near() > 0 ? it.earlier.near() : FollowedLines.FAR)
                .add("place among the rewriting", contact.rewritten() > 0 ? it.earlier.rewriting() : FollowedLines.FAR);
    }

    private static CandidateView alike(Likeness... ways) {
        return it -> {
            Counts counts = new Counts();
            for (Likeness way : ways) {
                double similarity = it.rivals.similarity(way, it.digest());
                counts.add(way.name(), similarity).add(way + " lead", it.rivals.lead(way, similarity));
            }
            return counts;
        };
    }

    private static Counts nature(Candidate it) {
        Counts counts = new Counts();
        it.digest().nature().forEach(counts::add);
        it.rivals.digest.nature().forEach((name, value) -> counts.add("fix " + name, value));
        return counts;
    }
}
