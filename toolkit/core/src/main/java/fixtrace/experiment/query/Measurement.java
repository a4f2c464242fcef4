package fixtrace.experiment.query;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import fixtrace.eval.Bootstrap;
import java.util.Arrays;
import java.util.List;

/** A measured value, as selectors, tables and claims see it. */
public interface Measurement {
    List<String> COORDINATES = List.of("dataset", "project", "system", "setting", "split", "measure");

    Place place();

    String measure();

    double value();

    Bootstrap.Interval interval();

    /** Of a p-value, the smallest that its test could have given; NaN for anything else. */
    double least();

    /** What the paper printed, as it printed it; empty if it gives no such value. */
    String paper();

    /** Of a gain or its test, the measure and the baseline in words; empty for anything else. */
    String against();

    Basis basis();

    default String system() {
        return place().system();
    }

    /** One of the {@link #COORDINATES}, or else the value of the setting of that name; empty if there is none. */
    default String get(String coordinate) {
        if (COORDINATES.contains(coordinate)) {
            return placeApartFrom("").get(COORDINATES.indexOf(coordinate));
        }
        for (Place.Qualifier qualifier : place().qualifiers()) {
            if (qualifier.name().equalsIgnoreCase(coordinate)) {
                return qualifier.value();
            }
        }
        return "";
    }

    /** The value of each of the {@link #COORDINATES}, with what an axis of a table or figure already shows left empty. */
    default List<String> placeApartFrom(String axis) {
        Place place = place();
        String setting = Joiner.on(' ')
                .join(Iterables.filter(
                        place.qualifiers(),
                        each -> axis.isEmpty() || !each.name().equalsIgnoreCase(axis)));
        List<String> values =
                Arrays.asList(place.dataset(), place.project(), place.system(), setting, place.split(), measure());
        if (COORDINATES.contains(axis)) {
            values.set(COORDINATES.indexOf(axis), "");
        }
        return values;
    }

    /** The words of all coordinates. */
    default List<String> words() {
        return Selector.words(String.join(" ", placeApartFrom("")));
    }
}
