package fixtrace.hermes;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import fixtrace.hermes.FittedDetector.Reasons;
import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.text.Diffs;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds a commit's {@link Reasons}, whatever the views are. Each word of the message and each changed line is shown to the
 * views on its own, and a term's contribution to the score is shared among the pieces that give that term.
 */
record Attribution(Map<String, View<?>> views, Map<String, SparseVector> contributions, Commit commit) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_](?:\\S*[\\p{L}\\p{N}_])?");
    private static final int MOST_WEIGHED = 200;
    private static final int LONGEST_LINE = 500;
    private static final int SHOWN = 3;

    /** A piece is a reason only if it weighs this share of the heaviest. */
    private static final double LEAST_SHARE = 0.3;

    /** A phrase may bridge a few characters of words that weigh little, as in "denial of service". */
    private static final String BRIDGE = "[\\p{L} ]{1,5}";

    Reasons reasons(List<String> context) {
        Map<Diffs.Line, Double> byLine = weights(lines(), this::alone);
        Map<String, Double> byFile = new LinkedHashMap<>();
        byLine.forEach((line, weight) -> byFile.merge(line.path(), Math.max(0, weight), Double::sum));
        byLine.keySet().removeIf(line -> Words.stems(line.text()).isEmpty());
        return new Reasons(phrases(), heaviest(byLine), heaviest(byFile), context);
    }

    /** The source's lines come first, so that long tests cannot crowd them out. */
    private List<Diffs.Line> lines() {
        return Diffs.of(commit).stream()
                .filter(line -> line.changes() && line.text().length() <= LONGEST_LINE)
                .filter(line -> !line.text().isBlank())
                .sorted(Comparator.comparing(line -> FileRole.of(line.path())))
                .limit(MOST_WEIGHED)
                .toList();
    }

    private Commit alone(Diffs.Line line) {
        List<String> text = List.of(line.text());
        Hunk hunk = line.mark() == Diffs.Mark.ADDED ? new Hunk(0, List.of(), 1, text) : new Hunk(1, text, 0, List.of());
        return piece("", List.of(FileChange.of(line.path(), line.path(), List.of(hunk))));
    }

    private Commit piece(String message, List<FileChange> files) {
        return new Commit(commit.repo(), commit.id(), message, commit.time(), commit.author(), files);
    }

    /** Heavy words that follow one another on a line are one phrase. */
    private List<String> phrases() {
        String message = Trailers.removedFrom(commit.message());
        List<MatchResult> words =
                WORD.matcher(message).results().limit(MOST_WEIGHED).toList();
        Map<String, Double> weights =
                weights(words.stream().map(MatchResult::group).distinct().toList(), word -> piece(word, List.of()));
        double least = least(weights);
        Map<String, Double> phrases = new LinkedHashMap<>();
        List<MatchResult> heavy = words.stream()
                .filter(word -> weights.getOrDefault(word.group(), 0.0) > least
                        && !Words.stems(word.group()).isEmpty())
                .toList();
        for (int first = 0, last = 0; first < heavy.size(); first = ++last) {
            double weight = weights.getOrDefault(heavy.get(first).group(), 0.0);
            while (last + 1 < heavy.size()
                    && message.substring(
                                    heavy.get(last).end(), heavy.get(last + 1).start())
                            .matches(BRIDGE)) {
                weight += weights.getOrDefault(heavy.get(++last).group(), 0.0);
            }
            phrases.putIfAbsent(
                    message.substring(heavy.get(first).start(), heavy.get(last).end()), weight);
        }
        return heaviest(phrases);
    }

    private <P> Map<P, Double> weights(List<P> pieces, Function<P, Commit> asCommit) {
        Map<P, List<ViewTerm>> given = Maps.toMap(pieces, piece -> terms(asCommit.apply(piece)));
        Multiset<ViewTerm> givers = HashMultiset.create(Iterables.concat(given.values()));
        return new LinkedHashMap<>(Maps.transformValues(given, terms -> {
            double weight = 0;
            for (ViewTerm term : terms) {
                double contribution =
                        requireNonNull(contributions.get(term.view())).get(term.term());
                weight += contribution / givers.count(term);
            }
            return weight;
        }));
    }

    private List<ViewTerm> terms(Commit piece) {
        List<ViewTerm> terms = new ArrayList<>();
        views.forEach((name, view) -> {
            if (view instanceof CommitView ofCommit && view.explains() && contributions.containsKey(name)) {
                SparseVector vector = ofCommit.vector(piece).orElse(SparseVector.EMPTY);
                for (int i = 0; i < vector.size(); i++) {
                    terms.add(new ViewTerm(name, vector.term(i)));
                }
            }
        });
        return terms;
    }

    private static double least(Map<?, Double> weights) {
        return LEAST_SHARE * weights.values().stream().reduce(0.0, Math::max);
    }

    private static <P> List<P> heaviest(Map<P, Double> weights) {
        double least = least(weights);
        return weights.entrySet().stream()
                .filter(entry -> entry.getValue() > least)
                .sorted(Map.Entry.<P, Double>comparingByValue().reversed())
                .limit(SHOWN)
                .map(Map.Entry::getKey)
                .toList();
    }
}
