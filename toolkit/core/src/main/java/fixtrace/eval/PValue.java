package fixtrace.eval;

import java.util.List;
import java.util.stream.IntStream;

/** A test's p-value, and the smallest that so many groups of rows allow. */
public record PValue(double p, double least) {
    public static PValue ofPermutation(Measure measure, Sample a, Sample b) {
        return new PValue(Significance.permutation(measure, a, b), Significance.leastPermutation(a.groups()));
    }

    /** A family of tests under Holm's correction. */
    public static List<PValue> holm(List<PValue> family) {
        double[] p = Significance.holm(family.stream().mapToDouble(PValue::p).toArray());
        double[] least =
                Significance.holm(family.stream().mapToDouble(PValue::least).toArray());
        return IntStream.range(0, p.length)
                .mapToObj(i -> new PValue(p[i], least[i]))
                .toList();
    }
}
