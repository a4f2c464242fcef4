package fixtrace.learn.system;

import com.google.common.collect.Lists;
import fixtrace.learn.Combiner;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The combiner {@code in-context}, which fits {@link TwoSteps}. The correction learns from the first step's scores on inner folds.
 *
 * @param own the views of the first step
 */
record InContext(Learner first, List<String> own, Correction correction) implements Learner {
    private static final Setting<Part<Combiner>> FIRST =
            Setting.part("first", Combiner.KIND, "join", "combines the views that are no context");
    private static final Setting<List<String>> CONTEXT = Setting.text(
                    "context",
                    null,
                    "dense views by which trees correct its score, in the order in which they become known")
            .listed(List.of());
    private static final Setting<Double> HIDDEN =
            Setting.number("hidden", 0.3, 0, 1, "the share of training rows that lose the last of these, or more");

    static final Plugin<Combiner> PLUGIN = Plugin.of(
            Combiner.KIND,
            "in-context",
            "Another combiner's score, corrected by trees on context that may be missing.",
            part -> (views, base) -> of(part, views, base),
            FIRST,
            CONTEXT,
            HIDDEN,
            Boosting.ROUNDS,
            Boosting.DEPTH,
            Boosting.RATE);

    private static Learner of(Part<Combiner> part, List<String> views, Learner base) {
        Set<String> known = new TreeSet<>(views);
        known.addAll(Registry.names(View.KIND));
        List<String> context = part.get(CONTEXT).stream()
                .map(view -> part.where(CONTEXT).child(view).oneOf("view", known))
                .filter(views::contains)
                .toList();
        List<String> own =
                views.stream().filter(view -> !context.contains(view)).toList();
        if (own.isEmpty()) {
            throw part.error("all of " + views + " are context. Add a view whose score they can correct.");
        }
        Learner first = part.get(FIRST).get().combine(own, base);
        return context.isEmpty()
                ? first
                : new InContext(first, own, new Correction(context, part.get(HIDDEN), Boosting.of(part)));
    }

    @Override
    public Model fit(Rows rows) {
        Model corrects = withFirstScores(rows).fit(correction);
        return new TwoSteps(rows.only(own).fit(first), correction.context(), corrects, corrects.threshold());
    }

    @Override
    public double[] outOfFold(Rows rows) {
        return withFirstScores(rows).outOfFold(correction);
    }

    private Rows withFirstScores(Rows rows) {
        Map<String, List<Optional<SparseVector>>> features = new LinkedHashMap<>();
        features.put(Correction.FIRST, ViewColumn.scalars(rows.only(own).outOfFold(first)));
        correction.context().forEach(view -> features.put(view, Lists.transform(rows.vectors(view), Optional::of)));
        return rows.replaced(features);
    }
}
