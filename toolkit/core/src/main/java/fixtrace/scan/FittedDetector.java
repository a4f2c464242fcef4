package fixtrace.scan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.learn.Counts;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Trained;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.store.ModelFile;
import fixtrace.store.Stage;
import fixtrace.text.Words;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A trained detector, ready to score commits. A score is the lead over the model's threshold. It is no probability: the
 * training data has a fix in six commits, and a real history about one in hundreds.
 */
public final class FittedDetector {
    private static final Pattern WORD = Pattern.compile("[A-Za-z][a-z]++");
    private static final int WORDS = 6;
    private static final int FILES = 3;
    private static final int MOST_FILES_WEIGHED = 100;

    private final Map<String, CommitView> views = new LinkedHashMap<>();
    private final Model model;
    private final Stage identity;

    /** The terms and the files that add most to a commit's score. */
    public record Reasons(List<String> words, List<String> files) {}

    FittedDetector(Trained trained, String checksum) {
        for (Part<View<?>> view : trained.views()) {
            if (!(view.get() instanceof CommitView ofCommit)) {
                throw new InputException("A scan reads commits alone, but the model has the view '" + view.name()
                        + "'. Train one without it.");
            }
            views.put(view.name(), ofCommit);
        }
        this.model = trained.model();
        this.identity = Stage.of(
                "detector",
                1,
                Stream.concat(Stream.of(checksum), trained.views().stream()).toArray());
    }

    /** The model in a file, or else the shipped one. */
    public static FittedDetector read(Optional<Path> file) {
        return new FittedDetector(
                Trained.read(Detector.KIND, file),
                Hashing.sha256()
                        .hashBytes(ModelFile.bytes(Detector.KIND.name(), file))
                        .toString());
    }

    /** All that its scores depend on. */
    Stage identity() {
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
        Map<String, String> spellings = WORD.matcher(commit.message() + " "
                        + commit.files().stream()
                                .map(file -> file.path() + " " + file.words())
                                .collect(joining(" ")))
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .distinct()
                .collect(toMap(Words::stem, word -> word, (first, later) -> first));
        Map<String, Double> words = new TreeMap<>();
        // Runs of letters, topics and sizes also count, but are no words of the commit.
        weights(
                        commit,
                        Maps.filterKeys(
                                contributions,
                                view -> !view.equals("letters") && !view.equals("shape") && !view.endsWith("-topics")))
                .forEach((term, weight) -> words.merge(spelt(term, spellings), weight, Double::sum));
        Map<String, Double> files = commit.files().stream()
                .limit(MOST_FILES_WEIGHED)
                .collect(toMap(
                        FileChange::path,
                        file -> weights(
                                        new Commit(commit.repo(), commit.id(), "", commit.time(), "", List.of(file)),
                                        contributions)
                                .values()
                                .stream()
                                .mapToDouble(weight -> weight)
                                .sum(),
                        Double::sum,
                        TreeMap::new));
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
        contributions.forEach((view, vector) -> requireNonNullElse(
                        requireNonNull(views.get(view)).of(part), new Counts())
                .asMap()
                .keySet()
                .forEach(term -> weights.merge(term, (double) vector.get(SparseVector.hash(term)), Double::sum)));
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
