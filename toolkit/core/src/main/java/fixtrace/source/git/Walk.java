package fixtrace.source.git;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import fixtrace.model.Revision;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.jspecify.annotations.Nullable;

/** A walk through the commit graph. It inflates each commit once, and holds each id as one string. */
final class Walk extends RevWalk {
    private static final class Node extends RevCommit {
        private final String id;
        private @Nullable Revision revision;

        Node(AnyObjectId id) {
            super(id);
            this.id = id.name();
        }
    }

    /** Sees each commit while its text is at hand. A sorted walk would otherwise keep all the texts, or read them twice. */
    private static final class Reading extends RevFilter {
        private final UnaryOperator<String> kept;

        Reading(UnaryOperator<String> kept) {
            this.kept = kept;
        }

        @Override
        public boolean include(RevWalk walk, RevCommit commit) {
            String message = commit.getFullMessage().strip();
            ((Node) commit).revision = new Revision(
                    ((Node) commit).id,
                    Lists.transform(Arrays.asList(commit.getParents()), parent -> ((Node) parent).id),
                    commit.getParentCount() > 1 ? message : kept.apply(message),
                    DiffReader.time(commit),
                    Instant.ofEpochSecond(commit.getCommitTime()));
            commit.disposeBody();
            return true;
        }

        @Override
        public RevFilter clone() {
            return this;
        }
    }

    /** @param kept what to keep of a message that is not a merge's */
    Walk(
            Repository repository,
            RevSort order,
            UnaryOperator<String> kept,
            Collection<String> tips,
            Optional<String> base)
            throws IOException {
        super(repository);
        sort(order);
        setRevFilter(new Reading(kept));
        for (String tip : tips) {
            markStart(parseCommit(ObjectId.fromString(tip)));
        }
        if (base.isPresent()) {
            markUninteresting(parseCommit(ObjectId.fromString(base.get())));
        }
    }

    @Override
    protected RevCommit createCommit(AnyObjectId id) {
        return new Node(id);
    }

    /** Empty at the end. */
    Optional<Revision> nextRevision() throws IOException {
        if (!(next() instanceof Node node)) {
            close();
            return Optional.empty();
        }
        Revision revision = requireNonNull(node.revision);
        node.revision = null;
        return Optional.of(revision);
    }
}
