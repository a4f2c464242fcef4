package fixtrace.experiment;

import static java.util.Objects.requireNonNull;

import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A table or figure to make from an experiment's scores.
 *
 * @param across the coordinate that makes a table's columns or a figure's x axis, or the name of a setting
 * @param axis what a figure calls {@code across}
 * @param panels the coordinate to draw one figure for each value of, or empty
 */
public record Display(
        Form form, String title, Selector where, String across, String panels, boolean logX, String axis) {
    public enum Form {
        TABLE,
        LINES,
        BARS,
        PRECISION_RECALL,
        CALIBRATION
    }

    private static final List<String> FORMS = Arrays.stream(Form.values())
            .map(form -> form.name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .toList();

    /** The scores that have the given words, in one table or chart. */
    public static Display of(Form form, String where, String across) {
        return new Display(form, "", Selector.of(where), across, "", false, Wording.title(across));
    }

    /** Its title, or else one made of what it shows, such as "F1, by split". */
    public String title(List<Score> all) {
        if (!title.isEmpty()) {
            return title;
        }
        Set<String> measures = Score.distinct(scores(all), score -> Wording.of(score.measure()));
        String what = StringUtils.capitalize(measures.size() > 3 ? "scores" : String.join(", ", measures));
        return across.equals("measure") ? what : what + ", by " + Wording.of(across);
    }

    public InputException error(String problem) {
        return where.source().error(problem);
    }

    /** The scores to show. */
    public List<Score> scores(List<Score> all) {
        List<Score> shown = where.all(all);
        for (String axis : List.of(across, panels)) {
            if (!axis.isEmpty()
                    && !Score.COORDINATES.contains(axis)
                    && shown.stream().allMatch(score -> score.get(axis).isEmpty())) {
                throw error("'" + axis + "' is neither a setting of these scores nor one of "
                        + String.join(", ", Score.COORDINATES));
            }
        }
        return shown;
    }

    static Display read(Value value) {
        Map<String, Value> entries =
                value.map(Stream.concat(FORMS.stream(), Stream.of("where", "across", "panels", "log-x", "axis"))
                        .toList());
        List<String> forms = FORMS.stream().filter(entries::containsKey).toList();
        if (forms.size() != 1) {
            throw value.error("each entry of 'show' needs its title under one of " + String.join(", ", FORMS));
        }
        Form form = Form.values()[FORMS.indexOf(forms.get(0))];
        Value where = entries.getOrDefault("where", value.child(""));
        String across =
                entries.getOrDefault("across", value.child("measure")).text().toLowerCase(Locale.ROOT);
        return new Display(
                form,
                requireNonNull(entries.get(forms.get(0))).text(),
                Selector.of(where.text(), where),
                across,
                entries.getOrDefault("panels", value.child("")).text().toLowerCase(Locale.ROOT),
                entries.getOrDefault("log-x", value.child(false)).isYes(),
                entries.getOrDefault("axis", value.child(Wording.title(across))).text());
    }
}
