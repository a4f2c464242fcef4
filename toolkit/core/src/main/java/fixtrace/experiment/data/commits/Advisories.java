package fixtrace.experiment.data.commits;

import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.DataFiles;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Commits that published advisories name as fixes, and others from around them. The ids and labels ship with the toolkit,
 * each fix with its advisories and the databases that have them.
 *
 * @param name {@link #NAME}, or {@link #NEW} for the repositories that are kept for testing
 * @param small only the 32 small repositories
 * @param design without the repositories that are set aside
 */
public record Advisories(String name, boolean small, boolean design) implements LabelledCommits {
    public static final String NAME = "advisories";
    public static final String NEW = "new-advisories";

    public Advisories(boolean small, boolean design) {
        this(NAME, small, design);
    }

    /** The dataset {@code new-advisories}. */
    public static Advisories ofNewRepositories() {
        return new Advisories(NEW, false, false);
    }

    /** One of the repositories, with its rows by commit id: label, advisory and source. */
    public record Repository(String name, Set<String> tags, Map<String, CsvFile.Line> rows) {}

    /** Whether {@code data get advisories --small} has been run. */
    public static boolean smallSetIsHere() {
        FetchedCommits fetched = new FetchedCommits(Workspace.standard(), NAME);
        return new Advisories(true, false)
                .repositories().stream().allMatch(repository -> fetched.has(repository.name()));
    }

    public List<Repository> repositories() {
        var rows = Multimaps.index(shipped("commits"), line -> line.get("repo"));
        List<Repository> repositories = new ArrayList<>();
        for (CsvFile.Line line : shipped("repositories")) {
            if ((!small || line.flag("small")) && !(design && line.flag("set-aside"))) {
                Set<String> tags =
                        Sets.newHashSet(line.get("language"), line.flag("in-sap") ? "in-sap" : "outside-sap");
                if (name.equals(NAME)) {
                    tags.add(line.flag("set-aside") ? "set-aside" : "design");
                }
                Map<String, CsvFile.Line> own = Maps.uniqueIndex(rows.get(line.get("repo")), row -> row.get("commit"));
                repositories.add(new Repository(line.get("repo"), Set.copyOf(tags), own));
            }
        }
        return repositories;
    }

    private List<CsvFile.Line> shipped(String table) {
        return CsvFile.read(Advisories.class, (name.equals(NEW) ? "new-advisory-" : "advisory-") + table + ".csv");
    }

    @Override
    public List<LabelledCommit> commits(Workspace workspace) {
        FetchedCommits fetched = new FetchedCommits(workspace, name);
        List<Repository> repositories = repositories();
        long absent = absent(workspace);
        if (absent > 0) {
            throw new InputException("The commits of " + absent + " of this dataset's " + repositories.size()
                    + " repositories are not here yet. Run " + command() + ".");
        }

        List<LabelledCommit> commits = new ArrayList<>();
        for (Repository repository : repositories) {
            String repo = repository.name();
            if (!fetched.has(repo)) {
                fetched.keep(repo, repository.rows().keySet(), Optional.of(workspace.clone(repo)));
            }
            Map<String, FetchedCommits.Known> known = fetched.known(repo);
            repository.rows().forEach((id, row) -> {
                FetchedCommits.Known facts = known.get(id);
                boolean label = row.flag("label");
                boolean silent = label && facts != null && facts.silent();
                Set<String> tags = silent ? Sets.union(repository.tags(), Set.of("silent")) : repository.tags();
                Instant time = facts == null ? null : facts.time();
                int size = facts == null ? 0 : facts.size();
                Supplier<Commit> commit = () -> fetched.find(repo, id).orElseThrow();
                commits.add(new LabelledCommit(repo, id, label, time, size, "", tags, commit));
            });
        }
        return commits;
    }

    /** What brings it, in quotes. */
    String command() {
        return "'./fixtrace data get " + name + (small ? " --small'" : "'");
    }

    /** How many repositories have neither been fetched nor cloned. */
    private long absent(Workspace workspace) {
        FetchedCommits fetched = new FetchedCommits(workspace, name);
        Path clones = workspace.folders().clones();
        return repositories().stream()
                .filter(it -> !fetched.has(it.name)
                        && DataFiles.clone(clones, it.name).isEmpty())
                .count();
    }

    @Override
    public boolean isAtHand(Workspace workspace) {
        return workspace.loaded(List.of("at hand", this), () -> !workspace.isArchive() && absent(workspace) == 0);
    }

    /**
     * The bundle's serves only where the commits are not at hand, since a download may lack some. A whole commit's id stands for its
     * contents. Raise the version if the labels change.
     */
    @Override
    public Optional<Summary> summary(Workspace workspace) {
        Stage stage = Stage.of(name, 1, small, design);
        if (isAtHand(workspace)) {
            workspace.store().passOverBundled(stage);
        }
        return Optional.of(Summary.forOneRun(name, stage, workspace, () -> summarised(workspace)));
    }

    private Summary summarised(Workspace workspace) {
        List<LabelledCommit> commits = ListedCommits.read(this, workspace);
        List<String> unread = commits.stream()
                .filter(row -> row.time() == null)
                .map(LabelledCommit::key)
                .toList();
        List<String> notes = FetchedCommits.noteOnUnread("These could not be read whole", unread);
        return Summary.of(commits, row -> row.time() != null, notes);
    }
}
