package fixtrace.experiment;

import com.google.common.base.Splitter;
import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import fixtrace.eval.Measure;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Picks scores by words of their coordinates, in any order: {@code hermes f1}. {@code a|b} takes either word, and
 * {@code !a} those without it.
 */
public record Selector(List<String> words, Value source) {
    /** With the measures, words that are spelt right, though an experiment need not have them. */
    private static final List<String> OPTIONAL =
            List.of("gain", "delta", "p", "p-holm", "projects-won", "p-mann-whitney", Place.ALL, Place.MEAN);

    public static Selector of(String text) {
        return of(text, Value.of(text));
    }

    static Selector of(String text, Value source) {
        return new Selector(words(text), source);
    }

    static List<String> words(String text) {
        return Splitter.on(' ').omitEmptyStrings().splitToList(text);
    }

    /** All matching scores; at least one. */
    public List<Score> all(List<Score> scores) {
        Set<String> known = new LinkedHashSet<>();
        scores.forEach(score -> known.addAll(score.words()));
        for (String word : words.stream().flatMap(Selector::alternatives).toList()) {
            if (!Iterables.any(Iterables.concat(known, Measure.labels(), OPTIONAL), word::equalsIgnoreCase)) {
                throw source.unknown("system, measure, split, project or setting", word, known);
            }
        }
        List<Score> matches = List.copyOf(Collections2.filter(scores, score -> matches(score, known)));
        if (matches.isEmpty()) {
            throw source.error(
                    "no score has all of '" + this + "'. The scores have these words: " + String.join(", ", known));
        }
        return matches;
    }

    /** The one matching score that is least specific: over all projects, and with no more settings than were named. */
    Score one(List<Score> scores) {
        ToIntFunction<Score> detail =
                score -> score.words().size() + (score.place().project().equals(Place.ALL) ? 0 : 1);
        List<Score> matches =
                all(scores).stream().sorted(Comparator.comparingInt(detail)).toList();
        if (matches.size() > 1 && detail.applyAsInt(matches.get(0)) == detail.applyAsInt(matches.get(1))) {
            throw source.error("'" + this + "' could mean " + matches.get(0).words() + " or "
                    + matches.get(1).words() + ". Add a word that tells them apart.");
        }
        return matches.get(0);
    }

    private boolean matches(Score score, Set<String> known) {
        List<String> own = score.words();
        return words.stream()
                .allMatch(word -> alternatives(word).anyMatch(name -> own.contains(Value.spelt(name, known)))
                        != word.startsWith("!"));
    }

    private static Stream<String> alternatives(String word) {
        return Splitter.on('|').splitToStream(word.startsWith("!") ? word.substring(1) : word);
    }

    /** The leaves of nested maps, each under the keys that lead to it: {@code hermes: {f1: 0.7}} gives {@code hermes f1}. */
    static List<Selector> leaves(String prefix, Value tree) {
        List<Selector> leaves = new ArrayList<>();
        tree.map()
                .forEach((key, value) -> leaves.addAll(
                        value.isMap() ? leaves(prefix + " " + key, value) : List.of(of(prefix + " " + key, value))));
        return leaves;
    }

    @Override
    public String toString() {
        return String.join(" ", words);
    }
}
