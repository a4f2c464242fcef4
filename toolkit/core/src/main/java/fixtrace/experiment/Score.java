package fixtrace.experiment;

import fixtrace.eval.Bootstrap;
import fixtrace.eval.PValue;
import fixtrace.experiment.query.Basis;
import fixtrace.experiment.query.Measurement;
import fixtrace.experiment.query.Place;

/** One measured value. */
@SuppressWarnings("MissingOverride") // each component
public record Score(
        Place place,
        String measure,
        double value,
        Bootstrap.Interval interval,
        double least,
        String paper,
        String against,
        Basis basis)
        implements Measurement {
    public Score(Place place, String measure, double value) {
        this(place, measure, value, Bootstrap.Interval.NONE);
    }

    public Score(Place place, String measure, double value, Bootstrap.Interval interval) {
        this(place, measure, value, interval, Double.NaN, "", "", Basis.NONE);
    }

    public Score(Place place, String measure, PValue test) {
        this(place, measure, test.p(), Bootstrap.Interval.NONE, test.least(), "", "", Basis.NONE);
    }

    Score withPaper(String printed) {
        return new Score(place, measure, value, interval, least, printed, against, basis);
    }

    public Score against(String measureAndBaseline) {
        return new Score(place, measure, value, interval, least, paper, measureAndBaseline, basis);
    }

    public Score on(Basis other) {
        return new Score(place, measure, value, interval, least, paper, against, other);
    }
}
