package fixtrace.experiment;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;

/**
 * What a score is a score of, apart from its measure. Coordinates that do not apply are empty.
 *
 * @param project {@link #ALL} for all projects together, and {@link #MEAN} for their mean
 */
public record Place(String dataset, String project, String system, List<Qualifier> qualifiers, String split) {
    public static final String ALL = "all";
    public static final String MEAN = "mean";

    /** A setting's value, such as {@code coverage=0.1}. Without a name it is a bare word, such as a label or a slice. */
    public record Qualifier(String name, String value) {
        @Override
        public String toString() {
            return name.isEmpty() ? value : name + "=" + value;
        }
    }

    /** A system on all projects of a dataset. */
    public static Place of(String dataset, String system) {
        return new Place(dataset, ALL, system, List.of(), "");
    }

    public Place in(String otherProject) {
        return new Place(dataset, otherProject, system, qualifiers, split);
    }

    public Place with(String name, String value) {
        List<Qualifier> more = Lists.newArrayList(Iterables.concat(qualifiers, List.of(new Qualifier(name, value))));
        return new Place(dataset, project, system, more, split);
    }

    /** The qualifiers, as results show them. */
    public String setting() {
        return Joiner.on(' ').join(qualifiers);
    }

    /** The system with its setting. */
    public String name() {
        return (system + " " + setting()).strip();
    }
}
