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
import java.util.List;
import java.util.Map;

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

    /** The number of distinct words of each topic in the message. */
    static Counts inMessage(Commit commit) {
        return count(new Counts(), "", stems(List.of(MessageViews.plain(commit))));
    }

    /** The number of distinct words of any topic in the message. */
    static int wordsInMessage(Commit commit) {
        return topics(stems(List.of(MessageViews.plain(commit)))).size();
    }

    /** The number of words of each topic that are new in the commit's tests, and in its other files. */
    static Counts inPatch(Commit commit) {
        Counts counts = new Counts();
        for (boolean test : List.of(false, true)) {
            Iterable<FileChange> files = Iterables.filter(commit.files(), file -> file.isTest() == test);
            IntSet gained = stems(Iterables.transform(files, FileChange::added));
            files.forEach(file -> Words.forEachStem(file.removed(), stem -> gained.remove(stem.hash())));
            count(counts, test ? "test " : "source ", gained);
        }
        return counts;
    }

    /** The same for each role's {@link Excerpt}. */
    static Counts inEdits(Commit commit) {
        Counts counts = new Counts();
        for (FileRole role : WRITTEN) {
            count(counts, role + " ", stems(Excerpt.of(commit, role).names().gained()));
        }
        return counts;
    }

    /** How many words of one topic they gain together. */
    static double inEdits(Commit commit, String topic) {
        Map<String, Float> counts = inEdits(commit).asMap();
        return WRITTEN.stream()
                .mapToDouble(role -> counts.getOrDefault(role + " " + topic, 0f))
                .sum();
    }

    /** The hashes of the distinct stems. */
    private static IntSet stems(Iterable<String> texts) {
        IntSet stems = new IntOpenHashSet();
        texts.forEach(text -> Words.forEachStem(text, stem -> stems.add(stem.hash())));
        return stems;
    }

    /** All words are counted too, so that scaling to unit length leaves each topic's share. */
    private static Counts count(Counts counts, String prefix, IntSet stems) {
        topics(stems).forEach(topic -> counts.add(prefix + topic, 1));
        return counts.add(prefix + "words", stems.size());
    }

    private static List<String> topics(IntSet stems) {
        return stems.intStream()
                .filter(TOPIC_OF_STEM::containsKey)
                .mapToObj(TOPIC_OF_STEM::get)
                .toList();
    }
}
