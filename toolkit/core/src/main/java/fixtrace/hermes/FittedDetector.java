package fixtrace.hermes;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.learn.Counts;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.system.SavedSystem;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.store.ModelFile;
import fixtrace.store.Stage;
import fixtrace.text.Messages;
import fixtrace.text.Words;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A trained detector, ready to score commits. A score is the lead over the model's threshold. It is no probability: the
 * training data has a fix in six commits, and a real history about one in hundreds.
 */
public final class FittedDetector {
    private static final Pattern WORD = Pattern.compile("([A-Za-z][a-z]++)");
    private static final int WORDS = 6;
    private static final int FILES = 3;
    private static final int MOST_FILES_WEIGHED = 100;

    private final Map<String, CommitView> views = new LinkedHashMap<>();
    private final Model model;
    private final Stage identity;

    /** The terms and the files that add most to a commit's score. */
    public record Reasons(List<String> words, List<String> files) {}

    /** The checksum identifies the model in the cache. */
    public FittedDetector(SavedSystem trained, String checksum) {
        for (Part<View<?>> view : trained.views()) {
            if (!(view.get() instanceof CommitView ofCommit)) {
                throw new InputException("A scan reads commits alone, but the model has the view '" + view.name()
                        + "'. Train one without it.");
            }
            views.put(view.name(), ofCommit);
        }
        this.model = trained.model();
        this.identity = Stage.of(
                "detector", 1, Lists.asList(checksum, trained.views().toArray()).toArray());
    }

    /** The model in a file, or else the shipped one. */
    public static FittedDetector read(Optional<Path> file) {
        return new FittedDetector(
                SavedSystem.read(Detector.KIND, file), ModelFile.checksum(Detector.KIND.name(), file));
    }

    /** All that its scores depend on. */
    public Stage identity() {
        return identity;
    }

    public double score(Commit commit) {
        return model.score(row(commit)) - model.threshold();
    }

    private Row row(Commit commit) {
        return Row.of(Maps.transformValues(views, view -> view.vector(commit)));
    }

    public Reasons reasons(Commit commit) {
        Map<String, SparseVector> contributions = model.contributions(row(commit));
        String text = commit.message()
                + commit.files().stream()
                        .map(file -> " " + file.path() + " " + file.words())
                        .collect(joining());
        Map<String, String> spellings = new HashMap<>();
        Messages.found(WORD, text).stream().distinct().forEach(word -> spellings.putIfAbsent(Words.stem(word), word));
        // Runs of letters, topics and sizes also count, but are no words of the commit.
        var ofWords = Maps.filterKeys(contributions, view -> !view.matches("letters|shape|.*-topics"));
        Map<String, Double> words = new TreeMap<>();
        weights(commit, ofWords).forEach((term, weight) -> words.merge(spelt(term, spellings), weight, Double::sum));
        Map<String, Double> files = new TreeMap<>();
        for (FileChange file : Iterables.limit(commit.files(), MOST_FILES_WEIGHED)) {
            Commit alone = new Commit(commit.repo(), commit.id(), "", commit.time(), "", List.of(file));
            weights(alone, contributions).values().forEach(weight -> files.merge(file.path(), weight, Double::sum));
        }
        return new Reasons(heaviest(words, WORDS), heaviest(files, FILES));
    }

    /** A term as the commit spells it. A removed word keeps its minus sign. */
    private static String spelt(String term, Map<String, String> spellings) {
        if (term.startsWith("=")) {
            return WORD.matcher(term.substring(1)).matches()
                    ? spelt(Words.stem(term.substring(1).toLowerCase(Locale.ROOT)), spellings)
                    : term.substring(1);
        }
        return (term.startsWith("-") ? "-" : "")
                + Splitter.on(' ')
                        .splitToStream(term.replaceFirst("^[+-]", ""))
                        .map(stem -> spellings.getOrDefault(stem, stem))
                        .collect(joining(" "));
    }

    /** The contributions of the terms that a commit, or a part of one, has. */
    private Map<String, Double> weights(Commit part, Map<String, SparseVector> contributions) {
        Map<String, Double> weights = new TreeMap<>();
        contributions.forEach((view, vector) -> {
            Counts counts = requireNonNullElse(requireNonNull(views.get(view)).of(part), new Counts());
            counts.asMap()
                    .forEach((term, count) ->
                            weights.merge(term, (double) vector.get(SparseVector.hash(term)), Double::sum));
        });
        return weights;
    }

    private static List<String> heaviest(Map<String, Double> weights, int count) {
        return weights.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }
}
