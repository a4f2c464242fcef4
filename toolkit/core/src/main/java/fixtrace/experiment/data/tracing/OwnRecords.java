package fixtrace.experiment.data.tracing;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.io.MoreFiles;
import fixtrace.advisory.Advisory.Mention;
import fixtrace.advisory.AdvisoryFiles;
import fixtrace.advisory.NamedFixes;
import fixtrace.advisory.OsvRecord;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.NamedClones;
import fixtrace.history.History;
import fixtrace.io.Checksums;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import fixtrace.model.Revision;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.store.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.eclipse.jgit.lib.Repository;

/** A user's OSV records. The commits that they link are the answers, where Git bears them out as in {@code data labels}. */
final class OwnRecords implements LinkedAdvisories {
    private final Path path;
    private final Workspace workspace;
    private final Stage stage;
    private final Map<String, GitRepository> clones = new TreeMap<>();
    private final SetMultimap<String, OsvRecord> byRepository = LinkedHashMultimap.create();
    private final List<String> leftOut = new ArrayList<>();

    OwnRecords(Path path, Workspace workspace) {
        this.path = path;
        this.workspace = workspace;
        this.stage = Stage.of("traced records", 1, workspace.nameOf(path)).forOneRun();
        if (!workspace.isArchive()) {
            workspace.store().used(workspace.nameOf(path), Checksums.ofTrees(List.of(DataFiles.existing(path))));
            read();
        }
    }

    private void read() {
        NamedClones named = new NamedClones(workspace, workspace.folders().clones(), path);
        Set<String> ids = new HashSet<>();
        for (OsvRecord read : AdvisoryFiles.read(List.of(path), OsvRecord::of, leftOut::add)) {
            String id = read.id();
            if (!ids.add(id) || read.links().fixMentions().isEmpty()) {
                leftOut.add(
                        id + (read.links().fixMentions().isEmpty() ? ": names no fixing commit" : ": is given twice"));
                continue;
            }
            for (Mention mention : read.links().fixMentions()) {
                try {
                    NamedClones.Clone clone = named.get(mention.commit().repository());
                    clones.putIfAbsent(clone.name(), clone.repository());
                    byRepository.put(clone.name(), read);
                } catch (InputException e) {
                    leftOut.add(id + ": " + e.getMessage());
                }
            }
        }
        if (clones.isEmpty()) {
            throw new InputException("No record in " + path + " links a fix in a repository that can be read. "
                    + String.join(" ", notes()));
        }
    }

    @Override
    public String name() {
        return MoreFiles.getNameWithoutExtension(path);
    }

    @Override
    public List<Repository> repositories() {
        return workspace.store().list(stage, Repository.class, () -> {
            String records = Checksums.ofTrees(List.of(path));
            return clones.keySet().stream()
                    .map(name -> new Repository(
                            name,
                            Checksums.of(records
                                    + Locations.stateOf(clone(name).gitFolder().toString()))))
                    .toList();
        });
    }

    @Override
    public Map<String, GitRepository> clones() {
        return clones;
    }

    @Override
    public GitRepository clone(String repo) {
        return clones.containsKey(repo) ? clones.get(repo) : workspace.clone(repo);
    }

    @Override
    public String head(String repo) {
        return "HEAD";
    }

    /** A linked backport makes its original right too. */
    @Override
    public List<Known> in(String repo, History history) {
        List<Known> known = new ArrayList<>();
        for (OsvRecord read : byRepository.get(repo)) {
            Set<String> fixes = new TreeSet<>();
            for (Revision fix : NamedFixes.of(read.links(), clone(repo), history, unused -> {})) {
                fixes.add(fix.id());
                history.backportsByMessage(fix.id()).forEach(copy -> fixes.add(copy.id()));
            }
            known.add(new Known(read.clues(), fixes, Set.of()));
        }
        return known;
    }

    @Override
    public List<String> notes() {
        String rule =
                "A record counts only if a fix that it links is among the searched commits, and Git bears the link out; './fixtrace data labels' tells of each link.";
        return leftOut.isEmpty()
                ? List.of(rule)
                : List.of(rule, Text.format("Left out before that: %,d, such as %s", leftOut.size(), leftOut.get(0)));
    }
}
