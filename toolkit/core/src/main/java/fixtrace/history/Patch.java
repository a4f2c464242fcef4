package fixtrace.history;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.text.Message;
import fixtrace.text.Purpose;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * What a commit changes, as far as its copies on other branches share it: no line numbers, no white space, no folders.
 *
 * @param id like Git's patch id, equal only for the same lines in the same order at the same paths
 * @param lines a hash of each distinct line that has a word, with its sign and its file's name
 * @param sourceNames the names of those files that are the project's own source
 * @param advisories the ids of those in the message
 */
record Patch(
        String id,
        LongOpenHashSet lines,
        Set<String> fileNames,
        Set<String> sourceNames,
        Set<String> advisories,
        String author,
        boolean isRelease) {
    private static final int MOST_SIZE_RATIO = 4;
    private static final CharMatcher WORD = CharMatcher.forPredicate(Character::isLetterOrDigit);

    static Patch of(Commit commit) {
        Hasher id = Hashing.murmur3_128().newHasher();
        LongOpenHashSet lines = new LongOpenHashSet();
        Set<String> fileNames = new HashSet<>();
        Set<String> sourceNames = new HashSet<>();
        for (FileChange file : commit.files()) {
            String name = file.path().substring(file.path().lastIndexOf('/') + 1);
            fileNames.add(name);
            if (FileRole.of(file.path()) == FileRole.SOURCE) {
                sourceNames.add(name);
            }
            id.putUnencodedChars(file.path());
            for (Hunk hunk : file.hunks()) {
                for (String line : Iterables.concat(
                        Lists.transform(hunk.removed(), text -> "-" + text),
                        Lists.transform(hunk.added(), text -> "+" + text))) {
                    String bare = CharMatcher.whitespace().removeFrom(line);
                    id.putUnencodedChars(bare);
                    if (WORD.matchesAnyOf(bare)) {
                        lines.add(Hashing.farmHashFingerprint64()
                                .hashUnencodedChars(name + bare)
                                .asLong());
                    }
                }
            }
        }
        Set<String> advisories = Set.copyOf(Message.of(commit.message()).advisories());
        return new Patch(
                id.hash().toString(),
                lines,
                fileNames,
                sourceNames,
                advisories,
                commit.author(),
                Purpose.onlyAnnouncesARelease(commit));
    }

    int sharedLines(Patch other) {
        return (int) lines.longStream().filter(other.lines::contains).count();
    }

    /** The lines that both have, over those that either has. */
    double overlap(Patch other) {
        int shared = sharedLines(other);
        return shared == 0 ? 0 : (double) shared / (lines.size() + other.lines.size() - shared);
    }

    /** A reworked copy is. A far larger commit has swallowed the change, or only touches its file. An empty one is like no other. */
    boolean isAboutAsLargeAs(Patch other) {
        int smaller = Math.min(lines.size(), other.lines.size());
        return smaller > 0 && Math.max(lines.size(), other.lines.size()) <= MOST_SIZE_RATIO * smaller;
    }

    boolean sharesAFileWith(Patch other) {
        return !Collections.disjoint(fileNames, other.fileNames);
    }

    boolean sharesASourceFileWith(Patch other) {
        return !Collections.disjoint(sourceNames, other.sourceNames);
    }

    boolean sharesAnAdvisoryWith(Patch other) {
        return !Collections.disjoint(advisories, other.advisories);
    }

    /** Whether each names an advisory, and no advisory is named by both. */
    boolean isForOtherAdvisoriesThan(Patch other) {
        return !advisories.isEmpty() && !other.advisories.isEmpty() && !sharesAnAdvisoryWith(other);
    }
}
