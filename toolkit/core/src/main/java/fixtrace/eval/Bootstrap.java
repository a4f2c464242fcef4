package fixtrace.eval;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.apache.commons.statistics.descriptive.NaNPolicy;
import org.apache.commons.statistics.descriptive.Quantile;

/** 95% percentile intervals, from resampling whole groups with replacement. The same sample gets the same interval. */
public final class Bootstrap {
    /** With fewer groups, such an interval is much too narrow, and none is given. */
    public static final int FEWEST_GROUPS = 20;

    private static final int RESAMPLES = 1000;

    private Bootstrap() {}

    public record Interval(double low, double high) {
        public static final Interval NONE = new Interval(Double.NaN, Double.NaN);

        public boolean exists() {
            return !Double.isNaN(low);
        }
    }

    public static Interval of(Measure measure, Sample sample) {
        return interval(sample.groups(), weights -> sample.of(measure, weights));
    }

    /** The interval of how much better {@code system} is than {@code baseline}, on the same rows. */
    public static Interval ofGain(Measure measure, Sample system, Sample baseline) {
        return interval(system.groups(), weights -> system.of(measure, weights) - baseline.of(measure, weights));
    }

    private static Interval interval(int groups, ToDoubleFunction<int[]> statistic) {
        if (groups < FEWEST_GROUPS) {
            return Interval.NONE;
        }
        SplittableRandom random = new SplittableRandom(0);
        int[] weights = new int[groups];
        double[] values = new double[RESAMPLES];
        for (int resample = 0; resample < RESAMPLES; resample++) {
            Arrays.fill(weights, 0);
            for (int draw = 0; draw < groups; draw++) {
                weights[random.nextInt(groups)]++;
            }
            values[resample] = statistic.applyAsDouble(weights);
        }
        double[] ends = Quantile.withDefaults()
                .with(Quantile.EstimationMethod.HF7)
                .with(NaNPolicy.EXCLUDE)
                .evaluate(values, 0.025, 0.975);
        return new Interval(ends[0], ends[1]);
    }
}
