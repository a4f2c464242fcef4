package fixtrace.source.git;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.eclipse.jgit.lib.Repository;

/**
 * Lends a repository's readers to threads. A reader holds the files that it read last, and a repository in use holds the indexes of
 * its packs. So all repositories together keep only a few idle readers, and one that has none left lets go of its packs until it
 * is read again. Memory and open files then follow the number of threads, however many repositories are open.
 */
final class Readers {
    private static final int MOST_IDLE = Runtime.getRuntime().availableProcessors() + 1;

    private record Idle(Readers owner, DiffReader reader) {}

    /** Newest first: a thread tends to get back the reader that has its neighbouring commits in memory. It is also the lock. */
    private static final Deque<Idle> IDLE = new ArrayDeque<>();

    private final String name;
    private final Repository repository;

    /** Those that are lent or idle. */
    private int alive;

    Readers(String name, Repository repository) {
        this.name = name;
        this.repository = repository;
    }

    <T> T lend(IOFunction<DiffReader, T> work) throws IOException {
        DiffReader reader = take();
        try {
            return work.apply(reader);
        } finally {
            synchronized (IDLE) {
                IDLE.addFirst(new Idle(this, reader));
                if (IDLE.size() > MOST_IDLE) {
                    discard(IDLE.getLast());
                }
            }
        }
    }

    private DiffReader take() throws IOException {
        synchronized (IDLE) {
            for (Idle idle : IDLE) {
                if (idle.owner().equals(this)) {
                    IDLE.remove(idle);
                    return idle.reader();
                }
            }
            DiffReader reader = new DiffReader(name, repository);
            alive++;
            return reader;
        }
    }

    private static void discard(Idle idle) {
        IDLE.remove(idle);
        idle.reader().close();
        Readers owner = idle.owner();
        owner.alive--;
        if (owner.alive == 0) {
            owner.repository.getObjectDatabase().close(); // JGit opens it again when it is read
        }
    }

    void close() {
        synchronized (IDLE) {
            List.copyOf(IDLE).stream().filter(idle -> idle.owner().equals(this)).forEach(Readers::discard);
        }
    }
}
