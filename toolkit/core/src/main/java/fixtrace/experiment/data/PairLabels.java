package fixtrace.experiment.data;

import com.google.common.collect.Lists;
import fixtrace.experiment.Workspace;
import fixtrace.plugin.Names;
import fixtrace.source.file.CsvFile;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The labelled pairs of the dataset {@code supplements}: ours, or the user's in their place. */
final class PairLabels {
    private PairLabels() {}

    /** @param tags {@code sure} unless the label is marked as doubtful, and the kind of relation if one is given */
    record Labelled(String project, String fix, String child, boolean label, List<String> tags) {}

    static List<Labelled> ours(Workspace workspace) {
        Workspace.Input file = workspace.source("supplements/pairs.csv");
        return workspace
                .store()
                .list(
                        Stage.of("pair labels", 1, file.checksum()),
                        Labelled.class,
                        () -> read(file.file(), List.of(), (project, id) -> id));
    }

    /** Ids that are cut short are completed from our pairs where possible, so that relabelling them needs no clones. */
    static List<Labelled> users(Workspace workspace, Path file, PairProjects projects) {
        Workspace.Input input = workspace.input(file);
        List<Labelled> ours = ours(workspace);
        return workspace
                .store()
                .list(
                        Stage.of("own pair labels", 1, input.checksum()).forOneRun(),
                        Labelled.class,
                        () -> completed(input.file(), ours, projects));
    }

    private static List<Labelled> completed(Path file, List<Labelled> ours, PairProjects projects) {
        return read(file, Lists.transform(projects.papers(), PairProjects.Project::name), (project, id) -> {
            List<String> known = ours.stream()
                    .filter(pair -> pair.project().equals(project))
                    .flatMap(pair -> Stream.of(pair.fix(), pair.child()))
                    .filter(full -> id.length() >= 7 && full.startsWith(id))
                    .distinct()
                    .toList();
            return known.size() == 1
                    ? known.get(0)
                    : projects.repository(project).resolve(id);
        });
    }

    private static List<Labelled> read(Path file, List<String> projects, BiFunction<String, String, String> fullId) {
        Set<List<String>> seen = new HashSet<>();
        Set<String> spellings = new LinkedHashSet<>(projects);
        return CsvFile.read(file, "project", "fix", "child", "supplementary").stream()
                .map(line -> {
                    String project = Names.spelt(line.get("project"), spellings);
                    spellings.add(project);
                    Function<String, String> resolve = id -> fullId.apply(project, id.toLowerCase(Locale.ROOT));
                    boolean sure = line.optional("sure").isEmpty() || line.flag("sure");
                    Labelled pair = new Labelled(
                            project,
                            line.get("fix", resolve),
                            line.get("child", resolve),
                            line.flag("supplementary"),
                            Stream.of(sure ? "sure" : "", line.optional("kind").toLowerCase(Locale.ROOT))
                                    .filter(tag -> !tag.isEmpty())
                                    .toList());
                    if (!seen.add(List.of(project, pair.fix(), pair.child()))) {
                        throw line.place().error("this pair is listed twice. Remove one.");
                    }
                    return pair;
                })
                .toList();
    }
}
