package fixtrace.experiment;

import com.google.common.collect.Collections2;
import com.google.common.primitives.Doubles;
import fixtrace.eval.PValue;
import fixtrace.eval.Significance;
import fixtrace.plugin.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One condition of a claim. Each side is a number, a selector, or one selector minus another. */
public record Condition(String left, String operator, String right, Value source) {
    /** What one score must lead another by to beat it. */
    private static final double LEAD = 0.02;

    private static final Map<String, String> RELATIONS =
            Map.of("<", "below", "<=", "at most", ">", "above", ">=", "at least");
    private static final Pattern FORM = Pattern.compile("(.+?) (<=|>=|<|>|(?i:beats)) (.+)");

    /**
     * What the scores say of a condition.
     *
     * @param holds all but its test holds
     */
    record Reading(String figures, boolean holds, Optional<Test> test) {}

    /** A p-value that must be below a level, after correction among the claim's other tests if it is {@code inFamily}. */
    record Test(PValue value, double level, boolean inFamily) {}

    static Condition read(Value value) {
        Matcher match = FORM.matcher(value.text());
        if (!match.matches()) {
            throw value.error("expected a comparison such as 'hermes f1 beats sabetta f1' or 'hermes f1 > 0.7'");
        }
        return new Condition(match.group(1), match.group(2).toLowerCase(Locale.ROOT), match.group(3), value);
    }

    Reading on(List<Score> scores, PairedTest paired) {
        double difference = value(left, scores) - value(right, scores);
        if (operator.equals("beats")) {
            return new Reading(
                    shown(left, scores) + ", and " + shown(right, scores)
                            + (difference < 0 ? ": a deficit of " : ": a lead of ")
                            + Wording.number(Math.abs(difference), "gain"),
                    difference >= LEAD,
                    paired.of(score(left, scores), score(right, scores))
                            .map(lead -> new Test(lead.test(), Significance.LEVEL, true)));
        }
        Double level = Doubles.tryParse(right);
        if (operator.startsWith("<")
                && level != null
                && isSelector(left)
                && !Double.isNaN(score(left, scores).least())) {
            return new Reading(
                    "the test of " + score(left, scores).place().name() + " against its baseline must give a p below "
                            + right,
                    true,
                    Optional.of(test(score(left, scores), level, scores)));
        }
        boolean holds = (operator.contains("=") && difference == 0)
                || (operator.startsWith("<") ? difference < 0 : difference > 0);
        return new Reading(
                shown(left, scores) + (holds ? ", which is " : ", which is not ") + RELATIONS.get(operator) + " "
                        + (Doubles.tryParse(right) != null
                                ? right
                                : name(right, scores) + ", " + figure(right, scores)),
                holds,
                Optional.empty());
    }

    /** A table's p-holm is corrected for the table's family, so a claim starts again from the plain p. */
    private Test test(Score named, double level, List<Score> scores) {
        boolean inFamily = named.measure().equals("p-holm");
        Score plain = inFamily ? plainP(named.place(), scores) : named;
        return new Test(
                new PValue(plain.value(), plain.least()),
                operator.contains("=") ? Math.nextUp(level) : level,
                inFamily);
    }

    private Score plainP(Place place, List<Score> scores) {
        return Selector.of("p")
                .one(List.copyOf(
                        Collections2.filter(scores, score -> score.place().equals(place))));
    }

    private static boolean isSelector(String side) {
        return Doubles.tryParse(side) == null && !side.contains(" - ");
    }

    private String shown(String side, List<Score> scores) {
        return name(side, scores) + " is " + figure(side, scores);
    }

    private String name(String side, List<Score> scores) {
        int minus = side.indexOf(" - ");
        if (minus >= 0) {
            return "the lead of " + name(side.substring(0, minus), scores) + " over "
                    + name(side.substring(minus + 3), scores);
        }
        return isSelector(side) ? Wording.score(score(side, scores), Selector.of(side)) : side;
    }

    private String figure(String side, List<Score> scores) {
        return Wording.number(
                value(side, scores), isSelector(side) ? score(side, scores).measure() : "");
    }

    private double value(String side, List<Score> scores) {
        int minus = side.indexOf(" - ");
        if (minus >= 0) {
            return value(side.substring(0, minus), scores) - value(side.substring(minus + 3), scores);
        }
        Double number = Doubles.tryParse(side);
        return number != null ? number : score(side, scores).value();
    }

    private Score score(String side, List<Score> scores) {
        return Selector.of(side, source).one(scores);
    }
}
