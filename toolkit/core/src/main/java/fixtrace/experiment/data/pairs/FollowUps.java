package fixtrace.experiment.data.pairs;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.io.MoreFiles;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.NamedClones;
import fixtrace.experiment.data.Repositories;
import fixtrace.io.Checksums;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.rank.Listwise;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.supbc.Finder;
import fixtrace.supbc.PairView;
import fixtrace.supbc.later.CandidateView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Fixes with a known follow-up. Each is a query, with a row for every candidate on its shortlist. */
public record FollowUps(Part<Dataset> part) implements Dataset {
    public static final String NAME = "follow-ups";

    private static final String DECLARED_AND_READ = "declared-and-read";
    private static final Setting<String> LABELS = Setting.choice(
            "labels",
            "who says so: the later commit's author, also a model that read likely pairs, an advisory that names both commits, Wen and others for a quick remedy, or a model for the direct child alone",
            "declared",
            DECLARED_AND_READ,
            "advisories",
            "quick-remedies",
            "direct-children");
    private static final Setting<Optional<Path>> PAIRS =
            Setting.path("pairs", "a CSV file in their place, as 'data follow-ups' writes it: repo, fix, follow_up");
    private static final Setting<Double> OTHERS =
            Setting.number("others", 0, 0, 10, "for each fix, so many other bug fixes, of which no follow-up is known");

    /**
     * Two commits of which it is known whether the second follows the first up.
     *
     * @param head the commit up to which the repository is read, as its first pair gives it; empty for its HEAD
     * @param read a model read the pair, because a finder thought it likely
     */
    record KnownPair(String repo, String head, String fix, String followUp, boolean label, boolean read) {
        /** Of a row with the columns repo, fix and follow_up, and perhaps head and label. */
        static KnownPair of(CsvFile.Line line) {
            boolean label = line.optional("label").isEmpty() || line.flag("label");
            return new KnownPair(
                    line.get("repo"), line.optional("head"), line.get("fix"), line.get("follow_up"), label, false);
        }

        KnownPair asRead() {
            return new KnownPair(repo, head, fix, followUp, label, true);
        }

        /** Stored results have the checksum of this very text, and would take another for other labels. */
        @Override
        public String toString() {
            return Text.format("Known[repo=%s, head=%s, fix=%s, later=%s, label=%s]", repo, head, fix, followUp, label);
        }
    }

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
        Optional<Path> file = part.get(PAIRS).map(path -> workspace.input(path).file());
        String labels = part.get(LABELS);
        String name = file.map(MoreFiles::getNameWithoutExtension).orElse(labels.equals("declared") ? NAME : labels);
        boolean labelledOnly = file.isEmpty() && labels.equals("direct-children");
        boolean withRead = file.isEmpty() && labels.equals(DECLARED_AND_READ);
        List<KnownPair> known = file.map(FollowUps::read)
                .orElseGet(() -> labelledOnly ? directChildren(workspace) : shipped(withRead ? "declared" : labels));
        List<KnownPair> read = withRead ? Lists.transform(shipped("read"), KnownPair::asRead) : List.of();
        List<KnownPair> all = Lists.newArrayList(Iterables.concat(known, read));
        workspace.store().used("pairs of " + name, Checksums.of(all.toString()));

        var sampling = new ShortlistedPairs.Sampling(labelledOnly, part.get(OTHERS));
        NamedClones named = new NamedClones(workspace, workspace.folders().clones(), file.orElse(Path.of("")));
        List<ShortlistedPairs> repositories = new ArrayList<>();
        Multimaps.asMap(Multimaps.index(all, KnownPair::repo)).forEach((repo, pairs) -> {
            try {
                NamedClones.Clone clone = file.isPresent() ? named.get(repo) : ourClone(repo, workspace);
                repositories.add(new ShortlistedPairs(clone, pairs, sampling, workspace));
            } catch (InputException e) {
                throw file.isPresent() ? new InputException(file.get() + ": " + e.getMessage(), e) : e;
            }
        });
        return load(name, repositories, workspace);
    }

    private Loaded load(String name, List<ShortlistedPairs> repositories, Workspace workspace) {
        List<PairData.Batch> batches = new ArrayList<>();
        List<Example> rows = new ArrayList<>();
        List<Example> missed = new ArrayList<>();
        List<List<String>> labelled = new ArrayList<>();
        Map<String, GitRepository> clones = new LinkedHashMap<>();
        List<String> partial = new ArrayList<>();
        for (ShortlistedPairs own : repositories) {
            ShortlistedPairs.Listing listing = own.listing();
            batches.add(new PairData.Batch(listing.rows(), own::reader));
            rows.addAll(listing.rows());
            missed.addAll(listing.missed());
            own.labelled.forEach((fix, followUp) -> labelled.add(List.of(fix, followUp)));
            clones.putIfAbsent(own.name, own.repository);
            if (listing.partial() > 0) {
                partial.add(Text.format("%s (%,d)", own.name, listing.partial()));
            }
        }
        List<Example> all =
                PairData.withTwins(Stream.concat(rows.stream(), missed.stream()).toList(), labelled);
        if (part.get(PAIRS).isPresent()) {
            all = Repositories.joined(all, clones, workspace); // ours are known to be apart
        }
        List<Example> followUps = all.stream().filter(Example::label).toList();
        long fixes = fixesOf(all);
        List<String> notes = Lists.newArrayList(Text.format(
                "The dataset %s has %,d candidates for %,d fixes in %d repositories. Of its %,d follow-ups, %,d are not on the shortlist, and count as missed.",
                name, rows.size(), fixes, repositories.size(), followUps.size(), missed.size()));
        if (fixes > fixesOf(rows)) {
            notes.add(Text.format(
                    "Fixes with no candidate at all cannot be ranked, and are not measured: %,d.",
                    fixes - fixesOf(rows)));
        }
        if (!partial.isEmpty()) {
            notes.add("Some candidates were measured without the lines of a file that the clone lacks: "
                    + String.join(", ", partial) + ". Clone again without --filter.");
        }
        List<Example> listed = all.subList(0, rows.size());
        List<Example> unlisted = all.subList(rows.size(), all.size());
        List<Score> scores = describe(Place.of(name, ""), followUps);
        return new PairData(name, batches, listed, OptionalInt.empty(), unlisted, clones, scores, notes, workspace);
    }

    private static long fixesOf(List<Example> pairs) {
        return pairs.stream().map(Listwise::queryOf).distinct().count();
    }

    private static List<Score> describe(Place place, List<Example> followUps) {
        List<Score> scores = Lists.newArrayList(new Score(place, "follow-ups", followUps.size()));
        for (String band : List.of("child", "within-10", "within-100", "beyond-100", ShortlistedPairs.UNLISTED)) {
            long within =
                    followUps.stream().filter(row -> row.tags().contains(band)).count();
            scores.add(new Score(place, "share-" + band, (double) within / followUps.size()));
        }
        return scores;
    }

    private static NamedClones.Clone ourClone(String repo, Workspace workspace) {
        Path clones = workspace.folders().clones();
        if (DataFiles.clone(clones, repo).isEmpty()) {
            throw new InputException("There is no clone of " + repo + " in " + clones + ". Run './fixtrace data get "
                    + (repo.contains("/") ? "follow-ups'." : "clones'."));
        }
        return new NamedClones.Clone(repo, workspace.clone(repo));
    }

    private static List<KnownPair> read(Path file) {
        return Lists.transform(CsvFile.read(file, "repo|repository", "fix", "follow_up|child"), KnownPair::of);
    }

    private static List<KnownPair> shipped(String labels) {
        return Lists.transform(CsvFile.read(FollowUps.class, labels + ".csv"), KnownPair::of);
    }

    private static List<KnownPair> directChildren(Workspace workspace) {
        Map<String, PaperPairs.Project> projects =
                Maps.uniqueIndex(PaperPairs.projects(workspace), PaperPairs.Project::name);
        return Lists.transform(PaperPairs.ours(workspace), pair -> {
            String head = requireNonNull(projects.get(pair.project())).head();
            return new KnownPair(pair.project(), head, pair.fix(), pair.child(), pair.label(), false);
        });
    }

    /** The repositories of the labels that ship with the toolkit, as {@code owner/name}. */
    public static List<String> repositories() {
        return Stream.of("declared", "read", "advisories", "quick-remedies")
                .flatMap(labels -> shipped(labels).stream())
                .map(KnownPair::repo)
                .distinct()
                .toList();
    }

    public static final class Provider implements PluginProvider {
        @Override
        public List<Plugin<?>> plugins() {
            String about = "Fixes with the later commits that complete them. [needs 'data get follow-ups']";
            return List.of(Plugin.of(Dataset.KIND, NAME, about, FollowUps::new, LABELS, PAIRS, OTHERS));
        }
    }
}
