package fixtrace.experiment.data.commits;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.experiment.data.Repositories;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.ContextView;
import fixtrace.hermes.Hermes;
import fixtrace.hermes.HistoryView;
import fixtrace.hermes.IssueView;
import fixtrace.history.Twins;
import fixtrace.io.Checksums;
import fixtrace.io.Text;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.RowView;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.link.Recovery;
import fixtrace.model.Commit;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Codec;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.work.Memo;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Labelled commits in one workspace: their projects, twins, links and views. */
public final class LoadedCommits implements Dataset.Loaded {
    private final String name;
    private final ListedCommits source;
    private final boolean linkedOnly;
    private final List<String> keys;
    private final Map<String, GitRepository> clones;
    private final FeatureSource features;
    private final LinkedIssues links;
    private final CommitHistories inHistory;
    private final List<Example> examples = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** What the bundle keeps of a {@link LabelledCommit}. */
    record Listed(
            String repo, String id, boolean label, @Nullable Instant time, int size) {}

    LoadedCommits(String name, Part<Dataset> part, ListedCommits source, LabelledCommits.Summary summary) {
        this.name = name;
        this.source = source;
        this.linkedOnly = "linked".equals(part.settings().get(CommitDataset.EVALUATED.name()));
        Workspace workspace = source.workspace();
        this.clones = workspace.isArchive() ? Map.of() : source.dataset().clones(workspace);
        List<Listed> listing =
                workspace.store().list(Stage.of("commits", 1, source.checksum()), Listed.class, this::list);
        List<Listed> usable =
                listing.stream().filter(commit -> commit.time() != null).toList();
        this.keys = List.copyOf(Lists.transform(usable, commit -> LabelledCommit.key(commit.repo, commit.id)));
        this.features = new FeatureSource(name, source, keys);
        this.links = new LinkedIssues(workspace.store(), source, keys, new Memo());
        this.inHistory = new CommitHistories(source, keys, clones, new Memo());
        notes.add(counted(usable, listing.size()));
        notes.addAll(summary.notes());

        List<String> ids = Lists.transform(usable, Listed::id);
        Map<String, String> given = requireNonNullElse(summary.projects(), Map.of());
        List<String> repos = Lists.transform(usable, Listed::repo);
        Value sameProject = part.find(CommitDataset.PROJECTS).orElse(Value.of(Map.of()));
        Map<String, String> histories = Repositories.histories(repos, clones, workspace);
        List<String> projects = Repositories.projects(repos, ids, histories, given, sameProject);
        int[] twins = twins(ids, projects);
        for (int i = 0; i < usable.size(); i++) {
            Listed commit = usable.get(i);
            String key = keys.get(i);
            Set<String> tags = Maps.filterValues(summary.tags(), tagged -> tagged.contains(key))
                    .keySet();
            List<String> id = List.of(commit.id());
            Instant time = requireNonNull(commit.time());
            examples.add(new Example(
                    commit.repo(), id, projects.get(i), commit.label(), time, commit.size(), twins[i], tags));
        }
        long distinct = fixes().stream().map(Example::twins).distinct().count();
        if (distinct < fixes().size()) {
            notes.add(1, Text.format("With twins counted once, the %,d fixes are %,d.", fixes().size(), distinct));
        }
    }

    private List<Example> fixes() {
        return examples.stream().filter(Example::label).toList();
    }

    private List<Listed> list() {
        return ListedCommits.read(source.dataset(), source.workspace()).stream()
                .map(row -> new Listed(row.repo(), row.id(), row.label(), row.time(), row.size()))
                .toList();
    }

    private String counted(List<Listed> usable, int listed) {
        long fixes = usable.stream().filter(Listed::label).count();
        String used =
                Text.format("The dataset %s has %,d usable commits, %,d of them fixes.", name, usable.size(), fixes);
        String leftOut = Text.format(
                " Of the %,d that it lists, %,d are left out because their patch is not available.",
                listed, listed - usable.size());
        return listed == usable.size() ? used : used + leftOut;
    }

    private int[] twins(List<String> ids, List<String> projects) {
        Workspace workspace = source.workspace();
        Stage stage = Stage.of("kinship", 1, source.checksum());
        boolean unknown = workspace.archiveLacks(stage);
        if (unknown) {
            notes.add("The archive holds nothing of the messages, so its twins are found by their patches alone.");
        }
        var stored = workspace.store().results(stage, Codec.listsOf(Twins.Kinship.class));
        SharedPass<Commit> pass = features.pass();
        if (!unknown) {
            pass.fill(stored, commit -> List.of(Twins.Kinship.of(commit)));
        }
        Part<View<?>> patch = View.KIND.named("patch");
        features.compute(pass, List.of(patch));
        List<SparseVector> patches = Lists.transform(features.column(patch).vectors(), Optional::orElseThrow);
        List<Twins.Kinship> kinships = unknown
                ? Collections.nCopies(keys.size(), Twins.Kinship.UNKNOWN)
                : Lists.transform(stored.get(keys), one -> one.get(0));
        return workspace.loaded(
                List.of("twins", source.checksum(), projects), () -> Twins.groups(ids, projects, patches, kinships));
    }

    @Override
    public Map<String, GitRepository> clones() {
        boolean fetched =
                source.dataset() instanceof Advisories && !source.workspace().isArchive();
        return fetched ? inHistory.atHand() : clones;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Stage identity() {
        String issues = source.issues().get().checksum();
        return Stage.of("commits", 1, source.checksum(), linkedOnly, Checksums.of(examples.toString()), issues);
    }

    @Override
    public List<Example> examples() {
        return Collections.unmodifiableList(examples);
    }

    /** For each commit, the issues that its message names. */
    public List<List<String>> namedIssues() {
        return links.explicit();
    }

    @Override
    public int[] evaluated(Part<Classifier> system) {
        features.compute(features.pass(), system.get().views());
        Set<String> unread = features.unread();
        IntStream rows = IntStream.range(0, keys.size()).filter(i -> !unread.contains(keys.get(i)));
        if (!linkedOnly) {
            return rows.toArray();
        }
        List<List<String>> issues = links.issues(Recovery.of(system));
        return rows.filter(i -> !issues.get(i).isEmpty()).toArray();
    }

    @Override
    public Optional<Commit> commit(Example row) {
        return features.commit(LabelledCommit.key(row.repo(), row.ids().get(0)));
    }

    @Override
    public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
        features.compute(features.pass(), Classifier.viewsOf(systems));
        List<Part<View<?>>> asked = new ArrayList<>();
        for (Part<Classifier> system : systems) {
            system.get().views().stream()
                    .filter(view -> !goesWithout(view, system))
                    .forEach(asked::add);
        }
        inHistory.compute(asked);
        List<List<ViewColumn>> all = new ArrayList<>();
        for (Part<Classifier> system : systems) {
            all.add(List.copyOf(Lists.transform(system.get().views(), view -> column(view, system))));
        }
        return all;
    }

    /** A saved model has learned to score a commit of which no context is known, so it needs no clones. */
    private boolean goesWithout(Part<View<?>> view, Part<Classifier> system) {
        return system.name().equals("saved") && view.get() instanceof ContextView && !inHistory.canShow(view);
    }

    private ViewColumn column(Part<View<?>> view, Part<Classifier> system) {
        if (goesWithout(view, system)) {
            notes.add("Not every repository of " + name + " has a clone, so the saved model judges each commit"
                    + " without its context. Put the clones in FIXTRACE_CLONES to measure it as a scan uses it.");
            return new ViewColumn(view.name(), Collections.nCopies(keys.size(), Optional.empty()));
        }
        if (RowView.ROWS.includes(view)) {
            return RowView.ROWS.of(view).column(view.name(), Lists.transform(examples, Example::unlabelled));
        }
        if (HistoryView.HISTORIES.includes(view)) {
            return inHistory.column(view);
        }
        return IssueView.ISSUES.includes(view) ? links.column(view, Recovery.of(system)) : features.column(view);
    }

    @Override
    public Set<String> terms(Part<View<?>> view, Part<Classifier> system) {
        Stream<Counts> counts;
        if (IssueView.ISSUES.includes(view)) {
            counts = links.counts(view, Recovery.of(system));
        } else if (CommitView.COMMITS.includes(view)) {
            counts = features.counts(view);
        } else if (HistoryView.HISTORIES.includes(view)) {
            counts = inHistory.counts(view);
        } else {
            counts = examples.stream().map(Example::unlabelled).map(RowView.ROWS.of(view)::of);
        }
        return counts.filter(Objects::nonNull)
                .flatMap(own -> own.asMap().keySet().stream())
                .collect(toSet());
    }

    @Override
    public List<Score> describe() {
        Place place = Place.of(name, "");
        Part<Classifier> hermes = Hermes.paper().part();
        List<Example> fixes = fixes();
        Multiset<Integer> groups = HashMultiset.create(Lists.transform(examples, Example::twins));
        double withTwin = (double)
                fixes.stream().filter(fix -> groups.count(fix.twins()) > 1).count();
        double unlinked = Collections.frequency(links.explicit(), List.of());
        double leftByFrLink = Collections.frequency(links.issues(Recovery.of(hermes)), List.of());
        double leftWithinProject =
                Collections.frequency(links.issues(Recovery.of(hermes.with("same-project", true))), List.of());
        return List.of(
                new Score(place, "commits", examples.size()),
                new Score(place, "fixes", fixes.size()),
                new Score(place, "naming-an-issue", examples.size() - unlinked),
                new Score(place, "share-naming-none", unlinked / examples.size()),
                new Score(place, "left-by-frlink", leftByFrLink),
                new Score(place, "share-left-within-project", leftWithinProject / unlinked),
                new Score(place, "share-of-fixes-with-twin", withTwin / fixes.size()));
    }

    @Override
    public List<String> notes() {
        return Stream.concat(notes.stream(), features.notes().stream())
                .distinct()
                .toList();
    }
}
