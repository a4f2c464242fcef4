package fixtrace.labels;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import fixtrace.experiment.Folders;
import fixtrace.io.Columns;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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
    private record Label(String repo, String commit, boolean isFix, String advisories) {}

    /** The columns are repo, commit, label and advisory. A repository that cannot be had is left out, and the others go on. */
    public Table of(List<Advisory> advisories) {
        Map<String, Multimap<String, Advisory>> byRepository = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> names = new HashSet<>();
        for (Advisory advisory : advisories) {
            advisory.names().forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
            for (Advisory.Fix fix : advisory.fixes()) {
                byRepository
                        .computeIfAbsent(fix.repository(), unused -> LinkedHashMultimap.create())
                        .put(fix.id(), advisory);
            }
        }
        List<Label> labels = new ArrayList<>();
        try (Progress.Bar bar = workers.progress().start("labelling repositories", byRepository.size())) {
            byRepository.forEach((url, named) -> {
                try {
                    labels.addAll(label(url, named, names));
                } catch (InputException e) {
                    leftOut.accept(url + ", with " + named.keySet().size() + " fixes: " + e.getMessage());
                }
                bar.step();
            });
        }
        return new Columns<>("Labels", labels)
                .text("repo", Label::repo)
                .text("commit", Label::commit)
                .flag("label", Label::isFix)
                .text("advisory", Label::advisories)
                .table();
    }

    private List<Label> label(String url, Multimap<String, Advisory> named, Set<String> advisoryNames) {
        if (!Locations.isUrl(url)) {
            throw new InputException("this is no URL.");
        }
        Optional<Path> clone = DataFiles.clone(folders.clones(), url);
        String repo = clone.map(folder -> FilenameUtils.separatorsToUnix(
                        folders.clones().relativize(folder).toString()))
                .orElse(url);
        try (GitRepository repository = clone.isPresent() ? GitRepository.open(clone.get()) : GitRepository.open(url)) {
            RepositoryLabels found = new RepositoryLabels(repository, named, leftOut);
            found.doubts().forEach(workers.progress()::warn);
            List<Label> labels = new ArrayList<>();
            found.fixes().forEach((fix, ids) -> labels.add(new Label(repo, fix.id(), true, String.join(" ", ids))));
            for (Revision other : found.others(othersPerFix, seed, advisoryNames)) {
                labels.add(new Label(repo, other.id(), false, ""));
            }
            return labels;
        }
    }
}
