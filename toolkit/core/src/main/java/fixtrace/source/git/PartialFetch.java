package fixtrace.source.git;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.InputException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.errors.TransportException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.FilterSpec;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.URIish;

/** Downloads only what it takes to read some commits: them and their parents without any file, and then the files that they change. */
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

    /** A repository in an empty folder, in which the commits can be read as far as the server has them. Ids may be cut short. */
    public static GitRepository of(String address, Collection<String> ids, Path folder) {
        GitUrl url = GitUrl.parse(address).orElseThrow();
        if (url.folder().isPresent()) {
            return GitRepository.open(address);
        }
        try (Repository repository = Opener.create(folder)) {
            new PartialFetch(url, repository).fetch(ids);
        } catch (IOException | URISyntaxException e) {
            throw new InputException("Cannot fetch " + url, e, "Try again later, or put a clone in FIXTRACE_CLONES.");
        }
        return GitRepository.open(folder);
    }

    private void fetch(Collection<String> ids) throws IOException {
        List<ObjectId> whole =
                ids.stream().filter(ObjectId::isId).map(ObjectId::fromString).toList();
        // A short id, or a commit that is gone, takes the whole graph. An old server sends all files with it.
        if (whole.size() < ids.size() || !tries(whole, true, 2)) {
            if (!tries(List.of(), true, 0)) {
                request(List.of(), false, 0);
            }
            for (ObjectId id : whole) {
                if (!repository.getObjectDatabase().has(id)) {
                    var unused = tries(List.of(id), true, 2);
                }
            }
        }
        for (List<ObjectId> some : Iterables.partition(lackingFiles(ids), FILES_PER_REQUEST)) {
            requestFiles(some);
        }
    }

    /** A server that lacks a file names it, and sends none. It is then asked for the rest. */
    private void requestFiles(List<ObjectId> files) throws IOException {
        try {
            request(files, false, 0);
        } catch (TransportException refused) {
            String reason = String.valueOf(refused.getMessage());
            List<ObjectId> rest =
                    files.stream().filter(file -> !reason.contains(file.name())).toList();
            if (rest.size() == files.size()) {
                throw refused;
            }
            if (!rest.isEmpty()) {
                requestFiles(rest);
            }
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

    private boolean tries(List<ObjectId> objects, boolean withoutFiles, int depth) throws IOException {
        try {
            request(objects, withoutFiles, depth);
            return true;
        } catch (TransportException refused) {
            return false;
        }
    }

    /** Asks for some objects, or with none for all branches and tags. A depth of 0 is no limit. */
    private void request(List<ObjectId> objects, boolean withoutFiles, int depth) throws IOException {
        try (Transport transport = Transport.open(repository, uri)) {
            url.configure(transport);
            transport.setFilterSpec(withoutFiles ? FilterSpec.fromFilterLine("blob:none") : FilterSpec.NO_FILTER);
            if (depth > 0) {
                transport.setDepth(depth);
            }
            String[] listed = objects.isEmpty()
                    ? new String[] {Constants.R_HEADS, Constants.R_TAGS}
                    : new String[] {Constants.HEAD};
            try (FetchConnection connection = transport.openFetch(List.of(), listed)) {
                List<Ref> byId =
                        Lists.transform(objects, id -> new ObjectIdRef.Unpeeled(Ref.Storage.NETWORK, id.name(), id));
                connection.fetch(
                        NullProgressMonitor.INSTANCE, objects.isEmpty() ? connection.getRefs() : byId, Set.of());
            }
        }
    }
}
