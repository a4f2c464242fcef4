package fixtrace.source.git;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.model.Revision;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.ObjectId;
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

        void read(UnaryOperator<String> kept) {
            String message = getFullMessage().strip();
            List<String> parents = Lists.transform(Arrays.asList(getParents()), parent -> ((Node) parent).id);
            String shown = parents.size() > 1 ? message : kept.apply(message);
            revision = new Revision(id, parents, shown, DiffReader.time(this), Instant.ofEpochSecond(getCommitTime()));
            disposeBody();
        }
    }

    /** @param kept what to keep of a message that is not a merge's */
    Walk(Refs refs, String range, Collection<String> more, RevSort order, UnaryOperator<String> kept)
            throws IOException {
        super(refs.repository());
        sort(order);
        // A filter sees each text as it is read. A sorted walk would otherwise keep them all, or read them twice.
        setRevFilter(new RevFilter() {
            @Override
            public boolean include(RevWalk walk, RevCommit commit) {
                ((Node) commit).read(kept);
                return true;
            }

            @Override
            public RevFilter clone() {
                return this;
            }
        });
        for (String tip : Iterables.concat(refs.tips(range), more)) {
            markStart(parseCommit(ObjectId.fromString(tip)));
        }
        if (range.contains("..")) {
            markUninteresting(parseCommit(ObjectId.fromString(refs.ends(range).get(0))));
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
