package fixtrace.experiment;

import com.google.common.primitives.Doubles;
import fixtrace.eval.Bootstrap.Interval;
import fixtrace.eval.Significance;
import fixtrace.eval.Significance.PValue;
import fixtrace.experiment.Claim.Evidence;
import fixtrace.experiment.Claim.Verdict;
import fixtrace.experiment.TaskOutput.PairedTest;
import fixtrace.plugin.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One condition of a claim. Each side is a number, a selector, or one selector minus another. */
record Condition(String left, String operator, String right, Value source) {
    /** What one score must lead another by to beat it. */
    private static final double LEAD = 0.02;

    private static final Pattern FORM = Pattern.compile("(.+?) (<=|>=|<|>|(?i:beats)) (.+)");

    /**
     * A p-value that must be below a level.
     *
     * @param inFamily whether it is first corrected for the claim's other tests
     * @param interval of the difference that it tests
     */
    record Test(PValue value, double level, boolean inFamily, Interval interval) {
        Test with(PValue corrected) {
            return new Test(corrected, level, inFamily, interval);
        }
    }

    static Condition read(Value value) {
        Matcher match = FORM.matcher(value.text());
        if (!match.matches()) {
            throw value.error("expected a comparison such as 'hermes f1 beats sabetta f1' or 'hermes f1 > 0.7'");
        }
        return new Condition(match.group(1), match.group(2).toLowerCase(Locale.ROOT), match.group(3), value);
    }

    /** That of {@code beats}, if its scores can be paired, or that of a p-value which must be below a number. */
    Optional<Test> test(List<Score> scores, PairedTest paired) {
        if (operator.equals("beats")) {
            return paired.of(score(left, scores), score(right, scores))
                    .map(lead -> new Test(lead.test(), Significance.LEVEL, true, lead.interval()));
        }
        if (!operator.startsWith("<") || !isScoreAgainstNumber()) {
            return Optional.empty();
        }
        Score named = score(left, scores);
        if (Double.isNaN(named.least())) {
            return Optional.empty();
        }
        // A table's p-holm is corrected for the table's family, so a claim starts again from the plain p.
        boolean inFamily = named.measure().equals("p-holm");
        List<Score> beside = scores.stream()
                .filter(score -> score.place().equals(named.place()))
                .toList();
        Score plain = inFamily ? score("p", beside) : named;
        PValue p = new PValue(plain.value(), plain.least());
        double level = Double.parseDouble(right);
        double below = operator.equals("<=") ? Math.nextUp(level) : level;
        return Optional.of(new Test(p, below, inFamily, Interval.NONE));
    }

    /** The row of a condition whose test, if it has one, has been corrected. */
    Evidence evidence(List<Score> scores, Optional<Test> test) {
        boolean ofP = test.isPresent() && !operator.equals("beats");
        double ours = ofP ? test.get().value().p() : value(left, scores);
        double theirs = value(right, scores);
        Interval interval = test.map(Test::interval).orElse(Interval.NONE);
        if (test.isEmpty() && isScoreAgainstNumber()) { // the score's own interval, less that number
            Interval own = score(left, scores).interval();
            interval = new Interval(own.low() - theirs, own.high() - theirs);
        }
        String measure = isSelector(left) ? score(left, scores).measure() : "";
        double difference = ours - theirs;
        Optional<Interval> known = Optional.of(interval).filter(Interval::exists);
        Verdict verdict = verdict(difference, test);
        return new Evidence(source.text(), measure, ours, theirs, difference, known, test.map(Test::value), verdict);
    }

    private Verdict verdict(double difference, Optional<Test> test) {
        if (test.isPresent() && test.get().value.least() >= test.get().level) {
            return Verdict.NOT_TESTABLE_HERE;
        }
        boolean holds = switch (operator) {
            case "beats" -> difference >= LEAD;
            case "<" -> difference < 0;
            case "<=" -> difference <= 0;
            case ">" -> difference > 0;
            default -> difference >= 0;
        };
        boolean significant = test.isEmpty() || test.get().value.p() < test.get().level;
        return holds && significant ? Verdict.CONFIRMED : Verdict.NOT_CONFIRMED;
    }

    private boolean isScoreAgainstNumber() {
        return isSelector(left) && Doubles.tryParse(right) != null;
    }

    private static boolean isSelector(String side) {
        return Doubles.tryParse(side) == null && !side.contains(" - ");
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
