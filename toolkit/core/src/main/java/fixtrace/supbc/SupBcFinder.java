package fixtrace.supbc;

import fixtrace.learn.Classifier;
import fixtrace.learn.Learner;
import fixtrace.learn.View;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The SupBCFinder paper: eight features, a linear SVM that learns from pull requests, two baselines and a heuristic. */
public final class SupBcFinder implements PluginProvider {
    public static final List<String> FEATURES = List.of("T1", "D1", "C1", "C2", "C3", "C4", "C5", "C6");

    private static final Setting<Double> HOURS =
            Setting.number("hours", 0, 0, 1e9, "the pair must be less than this far apart; 0 for no limit");

    /** SUP-N: trained on the pull requests of at most {@code n} commits. */
    public static Finder paper(int n) {
        return Finder.named("sup-" + n);
    }

    @Override
    public List<Plugin<?>> plugins() {
        return Stream.concat(views(), systems()).toList();
    }

    private static Stream<Plugin<?>> views() {
        return Stream.of(
                number("T1", "The share of nouns that the two messages have in common.", Features::t1),
                number("D1", "Whole hours between the two commits.", Features::d1),
                flag("C1", "The child removes a line that the fix added.", pair -> Features.c2(pair) > 0),
                number("C2", "The share of such lines.", Features::c2),
                flag("C3", "The child adds a line that the fix removed.", pair -> Features.c4(pair) > 0),
                number("C4", "The share of such lines.", Features::c4),
                flag("C5", "Both add, or both remove, the same line.", pair -> Features.c6(pair) > 0),
                number("C6", "The share of such lines.", Features::c6),
                flag(
                        "local",
                        "The child changes a line within 25 of one that the fix changed.",
                        Features::isLocalChange),
                number("edit-similarity", "How alike the messages are, by edit distance.", Features::editSimilarity),
                number("file-association", "The share of files that both commits change.", Features::fileAssociation),
                flag("same-author", "One person wrote both commits.", Features::isSameAuthor));
    }

    private static Stream<Plugin<?>> systems() {
        Plugin<Classifier> sup = Finder.plugin()
                .preset(
                        "sup-2",
                        "SupBCFinder, trained on pull requests of 2 commits.",
                        Map.of(
                                "views",
                                FEATURES,
                                "learner",
                                Map.of("use", "scaled", "learner", Map.of("use", "svm", "tolerance", 0.001))));
        return Stream.of(
                Plugin.of(
                        Learner.KIND,
                        "rule",
                        "Learns nothing: yes if D1 is under the limit and any other view is above 0.",
                        part -> new Rule(part.get(HOURS)),
                        HOURS),
                sup,
                sup.preset(
                        "sup-3", "SupBCFinder, trained on pull requests of up to 3 commits.", Map.of("max-commits", 3)),
                sup.preset(
                        "sup-4", "SupBCFinder, trained on pull requests of up to 4 commits.", Map.of("max-commits", 4)),
                sup.preset("window", "Baseline: under an hour apart.", rule(1, "D1")),
                sup.preset("local", "Baseline: a change within 25 lines of the fix.", rule(0, "local")),
                sup.preset(
                        "heuristic",
                        "The messages share a noun, or the patches a line.",
                        rule(0, "T1", "C1", "C3", "C5", "D1")),
                sup.preset(
                        "timed-heuristic",
                        "The heuristic, within 100 hours.",
                        rule(100, "T1", "C1", "C3", "C5", "D1")));
    }

    private static Map<String, ?> rule(int hours, String... views) {
        return Map.of("views", List.of(views), "learner", Map.of("use", "rule", "hours", hours), "train-on", "nothing");
    }

    private static Plugin<View<?>> number(String name, String description, ToDoubleFunction<Pair> feature) {
        return Plugin.of(View.KIND, name, description, part -> PairView.measuring(feature));
    }

    private static Plugin<View<?>> flag(String name, String description, Predicate<Pair> feature) {
        return number(name, description, pair -> feature.test(pair) ? 1 : 0);
    }
}
