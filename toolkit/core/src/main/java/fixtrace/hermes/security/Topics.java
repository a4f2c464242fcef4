package fixtrace.hermes.security;

import com.google.common.collect.Iterables;
import fixtrace.io.Resource;
import fixtrace.io.YamlFile;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.text.Words;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Counts words by the security topic that they belong to, so that a word seen in no training fix still counts with its
 * like.
 */
final class Topics {
    private static final Int2ObjectMap<String> TOPIC_OF_STEM = new Int2ObjectOpenHashMap<>();

    static {
        YamlFile.parse(Resource.text(Topics.class, "topics.yaml"))
                .map()
                .forEach((topic, words) ->
                        Words.forEachStem(words.text(), stem -> TOPIC_OF_STEM.putIfAbsent(stem.hash(), topic)));
    }

    private static final List<FileRole> WRITTEN = List.of(FileRole.SOURCE, FileRole.TEST, FileRole.DOCUMENTATION);

    private Topics() {}

    /** The number of distinct words of each topic in the message. */
    static Counts inMessage(Commit commit) {
        return count(new Counts(), "", stemsOfMessage(commit));
    }

    /** The number of distinct words of any topic in the message. */
    static int wordsInMessage(Commit commit) {
        return topics(stemsOfMessage(commit)).size();
    }

    private static IntSet stemsOfMessage(Commit commit) {
        IntOpenHashSet stems = new IntOpenHashSet();
        Words.forEachStem(MessageViews.plain(commit), stem -> stems.add(stem.hash()));
        return stems;
    }

    /** The number of words of each topic that are new in the commit's tests, and in its other files. */
    static Counts inPatch(Commit commit) {
        Counts counts = new Counts();
        for (boolean test : List.of(false, true)) {
            Iterable<FileChange> files = Iterables.filter(commit.files(), file -> file.isTest() == test);
            IntOpenHashSet gained = new IntOpenHashSet();
            files.forEach(file -> Words.forEachStem(file.added(), stem -> gained.add(stem.hash())));
            files.forEach(file -> Words.forEachStem(file.removed(), stem -> gained.remove(stem.hash())));
            count(counts, test ? "test " : "source ", gained);
        }
        return counts;
    }

    /** The same for each role's {@link Excerpt}. */
    static Counts inEdits(Commit commit) {
        Counts counts = new Counts();
        for (FileRole role : WRITTEN) {
            count(counts, role + " ", gained(commit, role));
        }
        return counts;
    }

    /** How many words of one topic they gain together. */
    static int inEdits(Commit commit, String topic) {
        int count = 0;
        for (FileRole role : WRITTEN) {
            count += Collections.frequency(topics(gained(commit, role)), topic);
        }
        return count;
    }

    private static IntSet gained(Commit commit, FileRole role) {
        IntOpenHashSet stems = new IntOpenHashSet();
        for (String name : Excerpt.of(commit, role).names().gained()) {
            Words.forEachStem(name, stem -> stems.add(stem.hash()));
        }
        return stems;
    }

    /** All words are counted too, so that scaling to unit length leaves each topic's share. */
    private static Counts count(Counts counts, String prefix, IntSet stems) {
        topics(stems).forEach(topic -> counts.add(prefix + topic, 1));
        return counts.add(prefix + "words", stems.size());
    }

    private static List<String> topics(IntSet stems) {
        return stems.intStream()
                .mapToObj(TOPIC_OF_STEM::get)
                .filter(Objects::nonNull)
                .toList();
    }
}
