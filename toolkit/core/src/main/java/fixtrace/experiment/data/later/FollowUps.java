package fixtrace.experiment.data.later;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.pairs.PaperPairs;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.source.file.CsvFile;
import fixtrace.supbc.Finder;
import fixtrace.supbc.PairView;
import fixtrace.supbc.later.CandidateView;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Fixes with a known follow-up, each with a row for every commit on its shortlist. */
public record FollowUps(Part<Dataset> part) implements Dataset {
    public static final String NAME = "follow-ups";

    /** The tag of a known follow-up that is not on its fix's shortlist. No finder can rank it. */
    public static final String UNLISTED = "unlisted";

    private static final Setting<String> LABELS = Setting.choice(
            "labels",
            "who says so: the later commit's author, an advisory that names both commits, Wen and others for a quick remedy, or a model for the direct child alone",
            "declared",
            "advisories",
            "quick-remedies",
            "direct-children");
    private static final Setting<Optional<Path>> PAIRS =
            Setting.path("pairs", "a CSV file in their place, as 'data follow-ups' writes it: repo, fix, follow_up");
    private static final Setting<Double> OTHERS =
            Setting.number("others", 0, 0, 10, "for each fix, so many other bug fixes, of which no follow-up is known");

    @Override
    public Kind<Classifier> systems() {
        return Finder.KIND;
    }

    @Override
    public List<ViewKind<?>> views() {
        return List.of(PairView.PAIRS, CandidateView.CANDIDATES);
    }

    @Override
    public Loaded load(Workspace workspace) {
        if (part.get(PAIRS).isPresent()) {
            Path file = workspace.input(part.get(PAIRS).get()).file();
            List<Known> own =
                    Lists.transform(CsvFile.read(file, "repo|repository", "fix", "follow_up|child"), Known::of);
            return new FollowUpData(
                    MoreFiles.getNameWithoutExtension(file),
                    own,
                    new Sampling(false, part.get(OTHERS)),
                    Optional.of(file),
                    workspace);
        }
        String labels = part.get(LABELS);
        List<Known> known = labels.equals("direct-children") ? directChildren(workspace) : shipped(labels);
        return new FollowUpData(
                labels.equals("declared") ? NAME : labels,
                known,
                new Sampling(labels.equals("direct-children"), part.get(OTHERS)),
                Optional.empty(),
                workspace);
    }

    private static List<Known> shipped(String labels) {
        return Lists.transform(CsvFile.read(FollowUps.class, labels + ".csv"), Known::of);
    }

    private static List<Known> directChildren(Workspace workspace) {
        Map<String, PaperPairs.Project> projects =
                Maps.uniqueIndex(PaperPairs.projects(workspace), PaperPairs.Project::name);
        return Lists.transform(
                PaperPairs.ours(workspace),
                pair -> new Known(
                        pair.project(),
                        requireNonNull(projects.get(pair.project())).head(),
                        pair.fix(),
                        pair.child(),
                        pair.label()));
    }

    /** The repositories of the labels that ship with the toolkit, as {@code owner/name}. */
    public static List<String> repositories() {
        return Stream.of("declared", "advisories", "quick-remedies")
                .flatMap(labels -> shipped(labels).stream())
                .map(Known::repo)
                .distinct()
                .toList();
    }

    public static final class Provider implements PluginProvider {
        @Override
        public List<Plugin<?>> plugins() {
            return List.of(Plugin.of(
                    Dataset.KIND,
                    NAME,
                    "Fixes with the later commits that complete them. [needs 'data get follow-ups']",
                    FollowUps::new,
                    LABELS,
                    PAIRS,
                    OTHERS));
        }
    }
}
