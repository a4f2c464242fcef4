package fixtrace.scan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.advisory.CommitLink;
import fixtrace.advisory.OsvRecord;
import fixtrace.history.Releases;
import fixtrace.history.Versions;
import fixtrace.io.Text;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Revision;
import fixtrace.scan.TracedAdvisory.Answer;
import fixtrace.scan.TracedAdvisory.Shown;
import fixtrace.scan.TracedAdvisory.WholeFix;
import fixtrace.text.Diffs;
import fixtrace.trace.NamedVersions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Adds to an advisory's answers all that belongs to the best, and holds the record against Git. */
record TraceExplainer(IndexedRepository indexed, Aftermath aftermath, boolean forPage) {
    private static final int DIFF_LINES_OF_THE_BEST = 400;
    private static final int DIFF_LINES_OF_OTHERS = 80;
    private static final int LONGEST_MESSAGE = 5000;
    private static final int MOST_PATHS = 100;

    TracedAdvisory explain(Ranking ranking) {
        Optional<WholeFix> fix = ranking.fix().map(this::whole);
        Set<String> named = new LinkedHashSet<>(Lists.transform(ranking.answers, Answer::commit));
        fix.ifPresent(
                it -> Iterables.addAll(named, Iterables.concat(it.backports(), it.followUpIds(), it.revertedBy())));
        Map<String, Shown> commits = new LinkedHashMap<>();
        named.forEach(
                id -> commits.put(id, shown(id, commits.isEmpty() ? DIFF_LINES_OF_THE_BEST : DIFF_LINES_OF_OTHERS)));
        return new TracedAdvisory(
                ranking.record.id(),
                ranking.record.clues().text(),
                indexed.repository.name(),
                forge(ranking.record),
                ranking.verdict,
                ranking.answers,
                fix,
                disagreements(ranking),
                commits);
    }

    /** A clone may have no origin, or one on a private mirror. */
    private String forge(OsvRecord record) {
        String own = PageDetails.forgeOf(indexed.repository.place());
        return own.isEmpty()
                ? record.repository()
                        .map(url -> PageDetails.forgeOf(new CommitLink(url, "").place()))
                        .orElse("")
                : own;
    }

    private WholeFix whole(String fix) {
        List<String> copies = indexed.copies(fix);
        return new WholeFix(
                copies.subList(1, copies.size()),
                aftermath.followUps(copies),
                aftermath.reverts(copies),
                indexed.history.versions().firstOfEachLine(copies));
    }

    /** A version is held only against a fix that is sure or names the advisory. It has the fix if it has any sure commit, since a record may link one for each line. */
    private List<String> disagreements(Ranking ranking) {
        String prefix = ranking.record.id() + ": ";
        List<String> found = new ArrayList<>(
                Lists.transform(ranking.doubtedLinks, doubt -> "its link to " + doubt.substring(prefix.length())));
        Collection<String> sure = new HashSet<>(ranking.linked);
        if (ranking.verdict == TracedAdvisory.Verdict.SURE || ranking.bestNamesTheAdvisory) {
            sure.add(ranking.fix().orElseThrow());
        }
        List<String> copies =
                sure.stream().flatMap(id -> indexed.copies(id).stream()).toList();
        if (!copies.isEmpty()) {
            Releases releases = indexed.history.releases();
            BitSet having = releases.having(copies);
            for (String version : NamedVersions.in(ranking.record.clues()).fixed()) {
                List<String> tags = indexed.history.versions().from(version).stream()
                        .filter(Versions.Step::exact)
                        .map(Versions.Step::tag)
                        .toList();
                if (!tags.isEmpty()
                        && tags.stream()
                                .noneMatch(tag -> having.get(releases.names().indexOf(tag)))) {
                    found.add("it calls " + version + " fixed, but " + tags.get(0)
                            + " has neither this fix nor a backport that was found");
                }
            }
        }
        return found;
    }

    private Shown shown(String id, int lines) {
        Revision revision = indexed.history.revision(id);
        String message = Text.shortened(revision.message(), LONGEST_MESSAGE);
        if (!forPage) {
            return new Shown(message, revision.committed(), List.of(), List.of());
        }
        Commit commit = indexed.history.commit(id);
        List<String> paths =
                commit.files().stream().limit(MOST_PATHS).map(FileChange::path).toList();
        return new Shown(message, revision.committed(), paths, Diffs.excerpt(commit, lines, List.of()));
    }
}
