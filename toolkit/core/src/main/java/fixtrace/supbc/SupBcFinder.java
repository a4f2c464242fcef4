package fixtrace.supbc;

import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The SupBCFinder paper: eight features, a linear SVM that learns from pull requests, two baselines and a heuristic. */
public final class SupBcFinder implements PluginProvider {
    public static final List<String> FEATURES = List.of("T1", "D1", "C1", "C2", "C3", "C4", "C5", "C6");

    private static final Setting<Double> HOURS =
            Setting.number("hours", 0, 0, 1e9, "the pair must be less than this far apart; 0 for no limit");
    private static final Setting<Integer> DIMENSIONS =
            Setting.integer("dimensions", 100, 1, Lsa.MOST_WORDS, "how many of the strongest dimensions to keep");
    private static final Setting<String> FIX_VIEW =
            Setting.text("fix-view", "fix-words", "the view of the fix's words");
    private static final Setting<String> CHILD_VIEW =
            Setting.text("child-view", "child-words", "the view of the child's words");
    private static final Setting<Part<Learner>> INNER =
            Setting.part("learner", Learner.KIND, "svm", "the learner to wrap");

    /** SUP-N: trained on the pull requests of at most {@code n} commits. */
    public static Finder paper(int n) {
        return Finder.named("sup-" + n);
    }

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Finder.presets(SupBcFinder.class);
        Collections.addAll(
                plugins,
                number("T1", "The share of nouns that the two messages have in common.", Features::t1),
                number("D1", "Whole hours between the two commits.", Features::d1),
                flag("C1", "The child removes a line that the fix added.", pair -> Features.c2(pair) > 0),
                number("C2", "The share of such lines.", Features::c2),
                flag("C3", "The child adds a line that the fix removed.", pair -> Features.c4(pair) > 0),
                number("C4", "The share of such lines.", Features::c4),
                flag("C5", "Both add, or both remove, the same line.", pair -> Features.c6(pair) > 0),
                number("C6", "The share of such lines.", Features::c6),
                flag("local", "The child changes a line within 25 of the fix's.", Features::isLocalChange),
                number("edit-similarity", "How alike the messages are.", Features::editSimilarity),
                number("file-association", "The share of files in common.", Features::fileAssociation),
                number("co-change", "How often their files changed together before the fix.", Features::coChange),
                words("fix-words", "The words of the fix's message, for the learner lsa.", Pair::fix),
                words("child-words", "The words of the child's message, for the learner lsa.", Pair::child),
                flag("same-author", "One person wrote both commits.", Features::isSameAuthor));
        String rule = "Yes if D1 is under the limit and any other view is above 0.";
        plugins.add(Plugin.of(Learner.KIND, "rule", rule, part -> new Rule(part.get(HOURS)), HOURS));
        plugins.add(Plugin.of(
                Learner.KIND,
                "lsa",
                "A learner on the messages' cosine by latent semantic analysis, in place of the views of their words.",
                part -> new Lsa(
                        part.get(FIX_VIEW),
                        part.get(CHILD_VIEW),
                        part.get(DIMENSIONS),
                        part.get(INNER).get()),
                INNER,
                DIMENSIONS,
                FIX_VIEW,
                CHILD_VIEW));
        return plugins;
    }

    @Override
    public List<Class<?>> savedTypes() {
        return List.of(Lsa.Fitted.class);
    }

    private static Plugin<View<?>> words(String name, String description, Function<Pair, Change> commit) {
        PairView view = pair -> Words.count(commit.apply(pair).message());
        return Plugin.of(View.KIND, name, description, part -> view);
    }

    private static Plugin<View<?>> number(String name, String description, ToDoubleFunction<Pair> feature) {
        return Plugin.of(View.KIND, name, description, part -> PairView.measuring(feature));
    }

    private static Plugin<View<?>> flag(String name, String description, Predicate<Pair> feature) {
        return number(name, description, pair -> feature.test(pair) ? 1 : 0);
    }

    /**
     * The paper's baselines and heuristic, which learn nothing. A pair is supplementary if it is less than {@code hours}
     * apart by the view D1, and any other view that the system has is above 0.
     *
     * @param hours 0 for no limit
     */
    record Rule(double hours) implements Learner, Model {
        @Override
        public Model fit(Rows rows) {
            return this;
        }

        @Override
        public double score(Row row) {
            List<String> evidence =
                    row.views().stream().filter(view -> !view.equals("D1")).toList();
            boolean soon = hours == 0 || row.value("D1") < hours;
            return soon && (evidence.isEmpty() || evidence.stream().anyMatch(view -> row.value(view) > 0)) ? 1 : 0;
        }
    }
}
