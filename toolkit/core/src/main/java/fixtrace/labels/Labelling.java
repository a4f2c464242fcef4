package fixtrace.labels;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import fixtrace.advisory.Advisory;
import fixtrace.advisory.Advisory.Mention;
import fixtrace.advisory.BackMerges;
import fixtrace.advisory.NamedFixes;
import fixtrace.advisory.NamedFixes.Fix;
import fixtrace.experiment.Folders;
import fixtrace.history.History;
import fixtrace.io.Columns;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.work.Progress;
import fixtrace.work.TooLargeException;
import fixtrace.work.Workers;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import tech.tablesaw.api.Table;

/**
 * Makes the rows of a labels file from advisories.
 *
 * @param othersPerFix how many other commits to draw for each fix
 * @param leftOut is told of all that gives no row, and why
 */
public record Labelling(Folders folders, int othersPerFix, long seed, Workers workers, Consumer<String> leftOut) {
    /** @param advisories none for a commit that is no fix */
    private record Label(String repo, String commit, Set<String> advisories, String subject, String why) {
        Label(String repo, Revision commit, String why) {
            this(repo, commit.id(), new LinkedHashSet<>(), commit.subject(), why);
        }
    }

    /**
     * The columns are repo, commit, label, advisory, subject and why. A commit has one row, under however many URLs it is
     * named. A repository that cannot be had is left out, and the others go on.
     */
    public Table of(List<Advisory> advisories) {
        Map<String, List<Mention>> byRepository = fixesByRepository(advisories);
        Suspects suspects = new Suspects(advisories);
        Map<String, Label> labels = new LinkedHashMap<>();
        try (Progress.Bar bar = workers.progress().start("labelling repositories", byRepository.size())) {
            byRepository.forEach((place, mentions) -> {
                try {
                    TooLargeException.guard(place, () -> label(mentions, suspects, labels));
                } catch (InputException | InvalidPathException | TooLargeException e) {
                    Set<String> ids = new TreeSet<>(Lists.transform(
                            mentions, mention -> mention.advisory().id()));
                    leftOut.accept(place + ", named by " + String.join(", ", ids) + ": " + e.getMessage()
                            + " A clone of your own goes into FIXTRACE_CLONES, as owner/name.");
                }
                bar.step();
            });
        }
        return new Columns<>("Labels", labels.values())
                .text("repo", Label::repo)
                .text("commit", Label::commit)
                .flag("label", label -> !label.advisories().isEmpty())
                .text("advisory", label -> String.join(" ", label.advisories()))
                .text("subject", Label::subject)
                .text("why", Label::why)
                .table();
    }

    private Map<String, List<Mention>> fixesByRepository(List<Advisory> advisories) {
        ListMultimap<String, Advisory> byName = ArrayListMultimap.create();
        advisories.forEach(advisory -> advisory.names.forEach(name -> byName.put(name, advisory)));
        Map<String, List<Mention>> byRepository = new TreeMap<>();
        for (Advisory advisory : advisories) {
            if (advisory.mentions.isEmpty()) {
                leftOut.accept(advisory.id() + (advisory.withdrawn ? ": withdrawn" : ": names no fixing commit"));
            }
            for (Mention mention : advisory.mentions) {
                Optional<Advisory> against = advisory.names.stream()
                        .flatMap(name -> byName.get(name).stream())
                        .filter(same -> same.contradicts(mention))
                        .findFirst();
                if (!mention.role().meansAFix) {
                    leftOut.accept(mention.inWords(mention.role().words));
                } else if (against.isPresent()) {
                    leftOut.accept(mention.inWords(
                            "is not the fix according to " + against.get().id()));
                } else {
                    byRepository
                            .computeIfAbsent(mention.commit().place(), unused -> new ArrayList<>())
                            .add(mention);
                }
            }
        }
        return byRepository;
    }

    /** Returns the fixes that had no row yet. */
    private List<Revision> label(List<Mention> mentions, Suspects suspects, Map<String, Label> labels) {
        String url = mentions.get(0).commit().repository();
        if (!Locations.isUrl(url)) {
            throw new InputException("this is no URL.");
        }
        Optional<Path> clone = DataFiles.clone(folders.clones(), url);
        String repo = clone.map(folder -> FilenameUtils.separatorsToUnix(
                        folders.clones().relativize(folder).toString()))
                .orElse(Locations.absolute(url));
        try (GitRepository repository = clone.isPresent() ? GitRepository.open(clone.get()) : GitRepository.open(url)) {
            History history = History.of(repository, GitRepository.ALL, NamedFixes.idsIn(repository, mentions));
            BackMerges backMerges = new BackMerges(repository, history, mentions);
            NamedFixes named = new NamedFixes(repository, history, repository.tags(), backMerges, leftOut);
            List<Revision> fixes = new ArrayList<>();
            for (Mention mention : mentions) {
                for (Fix fix : named.meantBy(mention)) {
                    Label label =
                            labels.computeIfAbsent(fix.commit().id(), id -> new Label(repo, fix.commit(), fix.why()));
                    if (label.advisories().isEmpty()) {
                        fixes.add(fix.commit());
                    }
                    label.advisories().add(mention.advisory().id());
                }
            }
            if (othersPerFix > 0 && !fixes.isEmpty()) {
                draw(new OtherCommits(history, suspects, Advisory.nameOf(url), backMerges), fixes, repo, labels);
            }
            return fixes;
        }
    }

    private void draw(OtherCommits others, List<Revision> fixes, String repo, Map<String, Label> labels) {
        Set<Revision> drawn = others.around(fixes, othersPerFix, seed, commit -> labels.containsKey(commit.id()));
        drawn.forEach(commit -> labels.put(commit.id(), new Label(repo, commit, "was drawn from around a fix")));
        if (others.barred > fixes.size()) {
            leftOut.accept(repo + ": " + (others.barred - fixes.size()) + " commits are not drawn, since they,"
                    + " a copy or the merge above are named by an advisory or name one");
        }
        if (drawn.size() < (long) othersPerFix * fixes.size()) {
            leftOut.accept(
                    repo + ": only " + drawn.size() + " other commits lie around its " + fixes.size() + " fixes");
        }
    }
}
