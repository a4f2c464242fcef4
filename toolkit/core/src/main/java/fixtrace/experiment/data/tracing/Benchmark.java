package fixtrace.experiment.data.tracing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import fixtrace.advisory.AdvisoryFiles;
import fixtrace.advisory.Clues;
import fixtrace.advisory.OsvRecord;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.NamedFix;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.history.History;
import fixtrace.io.Checksums;
import fixtrace.model.InputException;
import fixtrace.source.file.CsvFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jgit.lib.Repository;

/** The advisories of the dataset {@code advisories}. Their fixes ship with the toolkit, and their texts are source data. */
record Benchmark(Advisories subset, Workspace workspace) implements LinkedAdvisories {
    private static final String RECORDS = Tracing.TEXTS;

    @Override
    public String name() {
        return Tracing.NAME;
    }

    /** The bundle's states serve only where the clones or the texts are not here. */
    @Override
    public List<Repository> repositories() {
        Stage stage = Stage.of("traced repositories", 1, subset.small(), subset.design())
                .forOneRun();
        List<String> names = Lists.transform(listed(), Advisories.Repository::name);
        if (!workspace.isArchive() && clones().size() == names.size() && workspace.hasSource(RECORDS)) {
            workspace.store().passOverBundled(stage);
        }
        return workspace.store().list(stage, Repository.class, () -> {
            if (clones().size() < names.size()) {
                throw new InputException((names.size() - clones().size()) + " of this dataset's " + names.size()
                        + " repositories have no clone in "
                        + workspace.folders().clones() + ". Run './fixtrace data get tracing"
                        + (subset.small() ? " --small'." : "'."));
            }
            String texts = workspace.source(RECORDS).checksum();
            return workspace
                    .workers()
                    .map(
                            "reading histories",
                            names,
                            name -> new Repository(
                                    name, Checksums.of(texts + head(name) + LinkedAdvisories.stateOf(clone(name)))));
        });
    }

    @Override
    public Map<String, GitRepository> clones() {
        Map<String, GitRepository> clones = new LinkedHashMap<>();
        for (Advisories.Repository repository : listed()) {
            DataFiles.clone(workspace.folders().clones(), repository.name())
                    .ifPresent(folder -> clones.put(repository.name(), clone(repository.name())));
        }
        return clones;
    }

    @Override
    public GitRepository clone(String repo) {
        return workspace.clone(repo);
    }

    @Override
    public String head(String repo) {
        return shipped("heads.csv").stream()
                .filter(line -> line.get("repo").equals(repo))
                .findFirst()
                .orElseThrow()
                .get("head");
    }

    @Override
    public List<Known> in(String repo, History history) {
        SetMultimap<String, String> fixes = LinkedHashMultimap.create();
        for (NamedFix fix :
                workspace.loaded(NamedFix.class, NamedFix::byRepository).get(repo)) {
            fix.twinOnHead().ifPresent(twin -> fixes.put(fix.advisory(), twin));
            if (fix.kind().equals("plain")) {
                fixes.put(fix.advisory(), fix.commit());
            }
        }
        Map<String, Clues> texts = workspace.loaded(RECORDS, this::texts);
        Set<String> tagsOfRepository = listed().stream()
                .filter(it -> it.name().equals(repo))
                .findFirst()
                .orElseThrow()
                .tags();
        List<Known> known = new ArrayList<>();
        for (String id : Sets.intersection(fixes.keySet(), texts.keySet())) {
            known.add(new Known(
                    requireNonNull(texts.get(id)), fixes.get(id), Sets.union(tagsOfRepository, prospector(id))));
        }
        return known;
    }

    private List<Advisories.Repository> listed() {
        return workspace.loaded(List.of("repositories", subset), subset::repositories);
    }

    private List<CsvFile.Line> shipped(String file) {
        return workspace.loaded(List.of(Benchmark.class, file), () -> CsvFile.read(Benchmark.class, file));
    }

    private Map<String, Clues> texts() {
        Map<String, Clues> texts = new HashMap<>();
        Consumer<String> refuse = problem -> {
            throw new InputException(problem);
        };
        AdvisoryFiles.read(
                        workspace.source(RECORDS).files().get(),
                        record -> OsvRecord.of(record).clues(),
                        refuse)
                .forEach(advisory -> texts.put(advisory.id(), advisory));
        return texts;
    }

    /** The tags of an advisory on which Prospector's authors ran it, and of one whose fix it had in its top ten. */
    private Set<String> prospector(String id) {
        for (CsvFile.Line line : shipped("prospector.csv")) {
            if (line.get("advisory").equals(id)) {
                return line.flag("top-ten") ? Set.of("prospector", "prospector-found") : Set.of("prospector");
            }
        }
        return Set.of();
    }
}
