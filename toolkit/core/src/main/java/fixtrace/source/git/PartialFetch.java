package fixtrace.source.git;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.model.InputException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jgit.errors.TransportException;
import org.eclipse.jgit.lib.BatchRefUpdate;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.FilterSpec;
import org.eclipse.jgit.transport.ReceiveCommand;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.URIish;

/** Downloads part of a repository: what it takes to read some commits, or its history without its files. */
public final class PartialFetch {
    private static final int FILES_PER_REQUEST = 5000;

    private final GitUrl url;
    private final URIish uri;
    private final Repository repository;

    private PartialFetch(GitUrl url, Repository repository) throws URISyntaxException {
        this.url = url;
        this.uri = new URIish(url.address());
        this.repository = repository;
    }

    /**
     * A repository in an empty folder, in which the commits can be read as far as the server has them. It gets them and their parents
     * without any file, and then the files that they change. Ids may be cut short.
     */
    public static GitRepository of(String address, Collection<String> ids, Path folder) {
        GitUrl url = GitUrl.parse(address).orElseThrow();
        if (url.folder().isPresent()) {
            return GitRepository.open(address);
        }
        try (Repository repository = Opener.create(folder)) {
            new PartialFetch(url, repository).fetch(ids);
        } catch (IOException | URISyntaxException e) {
            throw cannotFetch(url, e);
        }
        return GitRepository.open(folder);
    }

    /**
     * Makes a clone in a folder that does not exist, whole or not at all. It has HEAD, all branches and tags, and some more commits
     * that none need reach, given by their full ids. Of their files it has only the release notes.
     */
    public static void withoutFiles(String address, Collection<String> more, Path folder) {
        GitUrl url = GitUrl.parse(address).orElseThrow();
        Clones.create(folder, partial -> {
            try (Repository repository = Opener.create(partial)) {
                new PartialFetch(url, repository).fetchHistory(more);
            } catch (IOException | URISyntaxException e) {
                throw cannotFetch(url, e);
            }
        });
    }

    private static InputException cannotFetch(GitUrl url, Exception e) {
        return new InputException("Cannot fetch " + url, e, "Try again later, or put a clone in FIXTRACE_CLONES.");
    }

    private void fetchHistory(Collection<String> more) throws IOException {
        Map<String, Ref> refs = new TreeMap<>(requestGraph());
        Ref head = refs.remove(Constants.HEAD);
        if (head != null && head.getObjectId() != null) {
            // Before any ref is written, or the server would take it that we have the files too.
            requestFiles(lackingReleaseNotes(head.getObjectId()));
            RefUpdate update = repository.updateRef(Constants.HEAD, true);
            update.setNewObjectId(head.getObjectId());
            update.forceUpdate();
        }
        write(refs.values());
        requestEach(more.stream().map(ObjectId::fromString).toList(), 0);
        repository.getConfig().setString("remote", "origin", "url", url.address());
        repository.getConfig().save();
    }

    private List<ObjectId> lackingReleaseNotes(ObjectId head) throws IOException {
        List<ObjectId> lacking = new ArrayList<>();
        try (ObjectReader reader = repository.newObjectReader()) {
            for (ObjectId file :
                    ReleaseNotes.files(reader, repository.parseCommit(head).getTree())) {
                if (!reader.has(file)) {
                    lacking.add(file);
                }
            }
        }
        return lacking;
    }

    private void write(Collection<Ref> refs) throws IOException {
        BatchRefUpdate batch = repository.getRefDatabase().newBatchUpdate();
        refs.forEach(ref -> batch.addCommand(new ReceiveCommand(ObjectId.zeroId(), ref.getObjectId(), ref.getName())));
        try (RevWalk walk = new RevWalk(repository)) {
            batch.execute(walk, NullProgressMonitor.INSTANCE);
        }
        if (batch.getCommands().stream().anyMatch(ref -> ref.getResult() != ReceiveCommand.Result.OK)) {
            throw new IOException("its branches and tags could not be written");
        }
    }

    private void fetch(Collection<String> ids) throws IOException {
        List<ObjectId> whole =
                ids.stream().filter(ObjectId::isId).map(ObjectId::fromString).toList();
        // A short id, or a commit that is gone, takes the whole graph.
        if (whole.size() < ids.size() || !tries(whole, 2)) {
            requestGraph();
            requestEach(whole, 2);
        }
        for (List<ObjectId> some : Iterables.partition(lackingFiles(ids), FILES_PER_REQUEST)) {
            requestFiles(some);
        }
    }

    /** A server that lacks a file names it, and sends none. It is then asked for the rest. */
    private void requestFiles(List<ObjectId> files) throws IOException {
        try {
            if (!files.isEmpty()) {
                request(files, false, 0);
            }
        } catch (TransportException refused) {
            String reason = String.valueOf(refused.getMessage());
            List<ObjectId> rest =
                    files.stream().filter(file -> !reason.contains(file.name())).toList();
            if (rest.size() == files.size()) {
                throw refused;
            }
            requestFiles(rest);
        }
    }

    private Set<ObjectId> lackingFiles(Collection<String> ids) throws IOException {
        Set<ObjectId> lacking = new LinkedHashSet<>();
        Refs refs = new Refs(repository, "");
        try (DiffReader reader = new DiffReader("", repository)) {
            for (String given : ids) {
                Optional<ObjectId> commit = refs.find(given).map(ObjectId::fromString);
                if (commit.isPresent()) {
                    lacking.addAll(reader.lackingVersions(commit.get()));
                }
            }
        }
        return lacking;
    }

    /** Returns HEAD, the branches and the tags. An old server sends all files with them. */
    private Map<String, Ref> requestGraph() throws IOException {
        try {
            return request(List.of(), true, 0);
        } catch (TransportException refused) {
            return request(List.of(), false, 0);
        }
    }

    /** Asks for the commits that are not here yet one by one, so that one which is gone stops no other. */
    private void requestEach(List<ObjectId> commits, int depth) throws IOException {
        for (ObjectId id : commits) {
            if (!repository.getObjectDatabase().has(id)) {
                var unused = tries(List.of(id), depth);
            }
        }
    }

    private boolean tries(List<ObjectId> commits, int depth) throws IOException {
        try {
            request(commits, true, depth);
            return true;
        } catch (TransportException refused) {
            return false;
        }
    }

    /** Asks for some objects, or with none for the refs that it returns: HEAD, all branches and tags. A depth of 0 is no limit. */
    private Map<String, Ref> request(List<ObjectId> objects, boolean withoutFiles, int depth) throws IOException {
        try (Transport transport = Transport.open(repository, uri)) {
            url.configure(transport);
            transport.setFilterSpec(withoutFiles ? FilterSpec.fromFilterLine("blob:none") : FilterSpec.NO_FILTER);
            if (depth > 0) {
                transport.setDepth(depth);
            }
            String[] listed = objects.isEmpty()
                    ? new String[] {Constants.HEAD, Constants.R_HEADS, Constants.R_TAGS}
                    : new String[] {Constants.HEAD};
            try (FetchConnection connection = transport.openFetch(List.of(), listed)) {
                Map<String, Ref> refs = Maps.filterKeys(connection.getRefsMap(), PartialFetch::isKept);
                List<Ref> byId =
                        Lists.transform(objects, id -> new ObjectIdRef.Unpeeled(Ref.Storage.NETWORK, id.name(), id));
                connection.fetch(NullProgressMonitor.INSTANCE, objects.isEmpty() ? refs.values() : byId, Set.of());
                return refs;
            }
        }
    }

    /** An old server lists all that it has, whatever it is asked for. */
    private static boolean isKept(String ref) {
        return ref.equals(Constants.HEAD) || (ref.matches("refs/(heads|tags)/.*") && Repository.isValidRefName(ref));
    }
}
