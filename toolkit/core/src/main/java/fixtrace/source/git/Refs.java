package fixtrace.source.git;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.InputException;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;

/** A repository's branches and tags, and the full ids that the names of its commits and ranges stand for. */
record Refs(Repository repository, String name) {
    String resolve(String revision) {
        try {
            return Optional.ofNullable(repository.resolve(revision + "^{commit}"))
                    .orElseThrow(() -> noCommit(revision))
                    .name();
        } catch (AmbiguousObjectException e) {
            throw new InputException(
                    "'" + revision + "' fits several objects in " + name + ". Give more of the id.", e);
        } catch (IOException | RevisionSyntaxException e) {
            throw noCommit(revision);
        }
    }

    Optional<String> find(String revision) {
        try {
            return Optional.of(resolve(revision));
        } catch (InputException absent) {
            return Optional.empty();
        }
    }

    private InputException noCommit(String revision) {
        if (revision.equals(Constants.HEAD)) {
            return new InputException(name + " has no commit at HEAD. If it is not empty, name a branch "
                    + InputException.advice("with --rev.", "in place of HEAD."));
        }
        return new InputException(
                name + " has no commit '" + revision + "'. Check the spelling, or fetch it into the clone.");
    }

    /** The commit of each ref below a prefix, by the rest of its name. Refs that lead to no commit are left out. */
    Map<String, String> below(String prefix) throws IOException {
        Map<String, String> commits = new TreeMap<>();
        try (RevWalk walk = new RevWalk(repository)) {
            for (Ref ref : repository.getRefDatabase().getRefsByPrefix(prefix)) {
                ObjectId id = ref.getPeeledObjectId() != null ? ref.getPeeledObjectId() : ref.getObjectId();
                try {
                    if (id != null) {
                        String commit = walk.parseCommit(id).name();
                        commits.put(ref.getName().substring(prefix.length()), commit);
                    }
                } catch (MissingObjectException | IncorrectObjectTypeException noCommit) {
                    // It names a file, or something that the clone lacks.
                }
            }
        }
        return commits;
    }

    Map<String, String> branches() throws IOException {
        Map<String, String> branches = below(Constants.R_HEADS);
        below(Constants.R_REMOTES).forEach((remote, id) -> {
            String branch = remote.substring(remote.indexOf('/') + 1);
            if (!branch.equals(Constants.HEAD)) {
                branches.put(branches.getOrDefault(branch, id).equals(id) ? branch : remote, id);
            }
        });
        return branches;
    }

    /** All that decides what can be read of the repository, without reading any commit. */
    String state() throws IOException {
        StringBuilder state = new StringBuilder();
        for (Ref ref : repository.getRefDatabase().getRefs()) {
            state.append(ref.getName() + " " + ObjectId.toString(ref.getObjectId()) + "\n");
        }
        // A shallow or partial clone can gain objects while its refs stay.
        File git = repository.getCommonDirectory();
        File[] objects = requireNonNullElse(new File(git, "objects").listFiles(), new File[0]);
        for (File file : new TreeSet<>(Lists.asList(new File(git, "shallow"), new File(git, "info/grafts"), objects))) {
            String[] entries = requireNonNullElse(file.list(), new String[0]);
            state.append(file + " " + file.length() + " " + new TreeSet<>(List.of(entries)) + "\n");
        }
        return state.toString();
    }

    /** The commits that a range starts from. */
    List<String> tips(String range) throws IOException {
        if (!range.equals(GitRepository.ALL)) {
            return List.of(Iterables.getLast(ends(range)));
        }
        Set<String> tips = allTips();
        if (tips.isEmpty()) {
            throw noCommit(Constants.HEAD);
        }
        return List.copyOf(tips);
    }

    private Set<String> allTips() throws IOException {
        Set<String> tips = new LinkedHashSet<>(find(Constants.HEAD).stream().toList());
        for (String prefix : List.of(Constants.R_HEADS, Constants.R_REMOTES, Constants.R_TAGS)) {
            tips.addAll(below(prefix).values());
        }
        return tips;
    }

    List<String> allIds() throws IOException {
        return Lists.transform(reached(allTips(), false), RevCommit::name);
    }

    /** Where first parents lead from HEAD, or else from each branch. */
    Set<String> roots() throws IOException {
        Optional<String> head = find(Constants.HEAD);
        List<RevCommit> lines =
                reached(head.isPresent() ? List.of(head.get()) : branches().values(), true);
        lines.removeIf(commit -> commit.getParentCount() > 0);
        return ImmutableSortedSet.copyOf(Lists.transform(lines, RevCommit::name));
    }

    private List<RevCommit> reached(Collection<String> tips, boolean byFirstParents) throws IOException {
        List<RevCommit> commits = new ArrayList<>();
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setRetainBody(false);
            walk.setFirstParent(byFirstParents);
            for (String tip : tips) {
                walk.markStart(walk.parseCommit(ObjectId.fromString(tip)));
            }
            for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
                commits.add(commit);
            }
        }
        return commits;
    }

    /** The one or two commits that a range names, oldest first. */
    List<String> ends(String range) {
        if (range.contains("...")) {
            throw new InputException("'" + range + "' is not supported. Write a range with two dots: OLD..NEW.");
        }
        Stream<String> ends = Splitter.on("..").limit(2).splitToStream(range);
        return ends.map(end -> resolve(end.isEmpty() ? Constants.HEAD : end)).toList();
    }
}
