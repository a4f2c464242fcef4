package fixtrace.history;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import fixtrace.history.FileEdit.Span;
import fixtrace.source.git.ChangedFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows the lines that a fix wrote through later commits and renames, as blame does. For one thread at a time. */
public final class FollowedLines {
    /** In lines. It is below the paper's 25, since the positions here are exact. */
    public static final int NEAR = 10;

    public static final int FAR = 1000;

    private static final int MOST_FILES = 50;
    private static final int MOST_LINES_IN_A_FILE = 100;

    /** @param standing the fix's own line is still there; otherwise this is where it was, or where the fix removed lines */
    private record Spot(int line, boolean standing) {}

    /**
     * What a later commit does to the fix's lines.
     *
     * @param distance from its nearest hunk to them
     * @param rewritten how many of them it changes
     * @param near how many of its hunks are near them
     * @param standing how many were left before it, in the files that it changes
     */
    public record Contact(int distance, int rewritten, int near, int standing) {
        public static final Contact NONE = new Contact(FAR, 0, 0, 0);

        Contact and(Contact other) {
            int nearest = Math.min(distance, other.distance);
            return new Contact(nearest, rewritten + other.rewritten, near + other.near, standing + other.standing);
        }
    }

    /** One file's spots in each version that was met. Branches give a file several current versions. */
    private static final class Track {
        private final Map<String, List<Spot>> byVersion = new HashMap<>();
        private String latest = "";

        void put(String version, List<Spot> spots) {
            byVersion.put(version, spots);
            latest = version;
        }
    }

    private final Map<String, Track> tracks = new HashMap<>();
    private final History history;
    private int written;

    FollowedLines(List<FileEdit> fix, ChangedFiles files, History history) {
        this.history = history;
        for (FileEdit file : Iterables.limit(fix, MOST_FILES)) {
            List<Spot> spots = new ArrayList<>();
            for (Span span : file.spans()) {
                int end = Math.max(span.newTo(), span.newFrom() + 1); // a mere removal has a spot too
                for (int line = span.newFrom(); line < end && spots.size() < MOST_LINES_IN_A_FILE; line++) {
                    spots.add(new Spot(line, line < span.newTo()));
                    written += line < span.newTo() ? 1 : 0;
                }
            }
            tracks.computeIfAbsent(file.path(), unused -> new Track())
                    .put(requireNonNull(files.files().get(file.path())).after(), spots);
        }
    }

    /** The paths that the fix's files have had so far. */
    public Set<String> paths() {
        return tracks.keySet();
    }

    public int written() {
        return written;
    }

    /** Moves the lines through a later commit that is no merge. Parents must come before their children. */
    public Contact through(String id) {
        return through(FileEdit.of(history.commit(id)), history.changedFiles(id));
    }

    /** The same, for a commit that has been read already. */
    public Contact through(List<FileEdit> later, ChangedFiles files) {
        Contact contact = Contact.NONE;
        for (FileEdit file : later) {
            Track track = tracks.get(file.oldPath());
            if (track != null) {
                List<Spot> spots = spotsIn(
                        track, requireNonNull(files.files().get(file.oldPath())).before());
                contact = contact.and(contact(spots, file.spans()));
                track.put(requireNonNull(files.files().get(file.path())).after(), moved(spots, file.spans()));
                tracks.put(file.path(), track);
            }
        }
        return contact;
    }

    /**
     * A version that a merge made has not been met, and is reached by a diff from the latest. Unlike blame, this loses a line that
     * only the latest's branch removed. Mending that changes the views that stored finders were trained on.
     */
    private List<Spot> spotsIn(Track track, String version) {
        List<Spot> known = track.byVersion.get(version);
        return known != null
                ? known
                : moved(requireNonNull(track.byVersion.get(track.latest)), history.difference(track.latest, version));
    }

    private static Contact contact(List<Spot> spots, List<Span> spans) {
        int standing = (int) spots.stream().filter(Spot::standing).count();
        Contact contact = new Contact(FAR, 0, 0, standing);
        for (Span span : spans) {
            int distance = FAR;
            int rewritten = 0;
            for (Spot spot : spots) {
                distance = Math.min(distance, span.distanceTo(spot.line()));
                rewritten += spot.standing() && span.removes(spot.line()) ? 1 : 0;
            }
            contact = contact.and(new Contact(distance, rewritten, distance <= NEAR ? 1 : 0, 0));
        }
        return contact;
    }

    /** Spots and spans are both in the order of their lines. */
    private static List<Spot> moved(List<Spot> spots, List<Span> spans) {
        List<Spot> moved = new ArrayList<>(spots.size());
        int next = 0;
        int shift = 0;
        for (Spot spot : spots) {
            for (; next < spans.size() && spans.get(next).oldTo() <= spot.line(); next++) {
                shift = spans.get(next).newTo() - spans.get(next).oldTo();
            }
            boolean removed = next < spans.size() && spans.get(next).removes(spot.line());
            int line = removed ? spans.get(next).newFrom() : spot.line() + shift;
            moved.add(new Spot(line, spot.standing() && !removed));
        }
        return moved;
    }
}
