package fixtrace.learn.system;

import com.google.common.collect.Maps;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The linear learners, trees, Weka's, and those that prepare the rows for another. */
public final class BuiltInLearners implements PluginProvider {
    private static final Setting<Double> C =
            Setting.number("c", 1, 1e-9, 1e9, "the cost of a training error; lower regularises more");

    private static final Setting<String> LOSS = Setting.choice("loss", "the loss function", "hinge", "squared-hinge");

    private static final Setting<Boolean> BALANCED =
            Setting.flag("balanced", false, "weigh each class by the inverse of its size");

    private static final Setting<Double> TOLERANCE =
            Setting.number("tolerance", 0.1, 1e-9, 10, "where the solver may stop");

    private static final Setting<String> CLASSIFIER =
            Setting.text("classifier", null, "a class below weka.classifiers, such as trees.J48");

    private static final Setting<String> OPTIONS =
            Setting.text("options", "", "its options, as on Weka's command line");

    private static final Setting<Part<Learner>> INNER =
            Setting.part("learner", Learner.KIND, "svm", "the learner to wrap");

    private static final Setting<Map<String, Double>> WEIGHTS = Setting.number(
                    "weights", 1, 0, 1000, "by view, the length of its vectors (default 1)")
            .byName(View.KIND, Map.of());

    private static final Setting<Integer> MIN_ROWS =
            Setting.integer("min-rows", 2, 1, 1_000_000, "the fewest training rows that a term must occur in");

    private static final Setting<Integer> MIN_PROJECTS =
            Setting.integer("min-projects", 1, 1, 1000, "the fewest projects that a term must occur in");

    private static final Setting<Double> CONTRAST = Setting.number(
            "contrast",
            0,
            0,
            2,
            "how much more a term weighs for telling the classes apart; docs/models.md has the formula");

    private static final Setting<String> BY =
            Setting.choice("by", "scale to 0 to 1, or to mean 0 and deviation 1", "range", "deviation");

    private static final Setting<Double> AT = Setting.number("at", 0.5, -1e9, 1e9, "the score that a yes must exceed");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Learner.KIND,
                        "svm",
                        "A linear support vector machine (liblinear).",
                        BuiltInLearners::svm,
                        C,
                        LOSS,
                        BALANCED,
                        TOLERANCE),
                Plugin.of(
                        Learner.KIND,
                        "logistic",
                        "Logistic regression for a few dense features (Weka).",
                        part -> new LogisticRegression(part.get(C)),
                        C),
                Plugin.of(
                        Learner.KIND,
                        "total",
                        "Learns nothing: the sum of the row's values, and yes if that is above 0.",
                        part -> new Total()),
                Plugin.of(
                        Learner.KIND,
                        "weka",
                        "Any Weka classifier.",
                        part -> new WekaLearner(part.get(CLASSIFIER), part.get(OPTIONS)),
                        CLASSIFIER,
                        OPTIONS),
                Plugin.of(
                        Learner.KIND,
                        "tfidf",
                        "A learner on sublinear TF-IDF vectors, each view scaled to its own length. A view of one number keeps its size, on a logarithmic scale.",
                        BuiltInLearners::tfIdf,
                        INNER,
                        WEIGHTS,
                        MIN_ROWS,
                        MIN_PROJECTS,
                        CONTRAST),
                Plugin.of(
                        Learner.KIND,
                        "once-per-twin",
                        "A learner on one row of each group of twins and label.",
                        part -> new OncePerTwin(part.get(INNER).get()),
                        INNER),
                Plugin.of(
                        Learner.KIND,
                        "scaled",
                        "A learner on a few dense features, each scaled by its training values.",
                        BuiltInLearners::scaled,
                        INNER,
                        BY),
                Plugin.of(
                        Learner.KIND,
                        "threshold",
                        "A learner that says yes above a given score.",
                        BuiltInLearners::threshold,
                        INNER,
                        AT),
                Boosting.plugin("trees", "Gradient-boosted trees for a few dense features.", boosting -> boosting));
    }

    @Override
    public List<Class<?>> savedTypes() {
        return List.of(
                LinearModel.class,
                Boosting.Fitted.class,
                Platt.Sigmoid.class,
                Platt.Bounded.class,
                Preprocessed.Transformed.class,
                Vocabulary.Kept.class,
                Scaling.Scaled.class,
                TfIdf.Weighted.class,
                TfIdf.Measured.class);
    }

    private static Learner svm(Part<Learner> part) {
        return new LinearSvm(part.get(C), !part.get(LOSS).equals("hinge"), part.get(BALANCED), part.get(TOLERANCE));
    }

    private static Learner tfIdf(Part<Learner> part) {
        TfIdf step = new TfIdf(part.get(WEIGHTS), part.get(MIN_ROWS), part.get(MIN_PROJECTS), part.get(CONTRAST));
        return new Preprocessed(step, part.get(INNER).get());
    }

    private static Learner scaled(Part<Learner> part) {
        Scaling step = new Scaling(part.get(BY).equals("deviation"));
        return new Preprocessed(step, part.get(INNER).get());
    }

    private static Learner threshold(Part<Learner> part) {
        Learner learner = part.get(INNER).get();
        return rows -> new BestThreshold.Thresholded(rows.fit(learner), part.get(AT));
    }

    /** Fits a learner on the first row of each group of twins, so that a fix does not count once per backport. */
    private record OncePerTwin(Learner learner) implements Learner {
        @Override
        public Model fit(Rows rows) {
            Set<List<?>> seen = new HashSet<>();
            int[] firsts = rows.where(i -> seen.add(List.of(rows.example(i).twins(), rows.label(i))));
            return rows.subset(firsts).fit(learner);
        }
    }

    /** For baselines that are a count: the score is the sum of all the row's values. */
    record Total() implements Learner, Model.Margin {
        @Override
        public Model fit(Rows rows) {
            return this;
        }

        @Override
        public double score(Row row) {
            return row.views().stream().mapToDouble(row::value).sum();
        }

        @Override
        public Map<String, SparseVector> contributions(Row row) {
            return Maps.toMap(row.views(), row::vector);
        }
    }
}
