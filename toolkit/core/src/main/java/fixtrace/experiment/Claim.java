package fixtrace.experiment;

import fixtrace.eval.PValue;
import fixtrace.plugin.Value;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;

/**
 * A claim and the conditions under which our scores confirm it.
 *
 * @param by the paper that makes it; empty for the experiment's own
 * @param remark why it cannot be tested, if there are no conditions
 */
public record Claim(String text, String by, List<Condition> conditions, String remark) {
    public enum Verdict {
        CONFIRMED,
        NOT_CONFIRMED,
        NOT_TESTABLE_HERE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** A claim with its verdict, and the figures or the reason behind it. */
    public record Judged(String claim, String by, Verdict verdict, String evidence) {}

    /** Reads a claim of an experiment file. It is {@code by} that author, unless it names its own. */
    public static Claim read(Value value, String by) {
        Map<String, Value> entries = value.map(List.of("claim", "if", "remark", "by"));
        Value text = entries.get("claim");
        if (text == null || !(entries.containsKey("if") || entries.containsKey("remark"))) {
            throw value.error(
                    "a claim needs 'claim', and either its conditions under 'if' or a 'remark' on why it cannot be tested");
        }
        List<Value> conditions =
                entries.getOrDefault("if", value.child(List.of())).list();
        String remark = entries.getOrDefault("remark", value.child("")).text();
        return new Claim(
                text.text(),
                entries.getOrDefault("by", value.child(by)).text(),
                conditions.stream().map(Condition::read).toList(),
                remark);
    }

    /** The claim's tests are one family, and are corrected for each other and for nothing else. */
    public Judged judge(List<Score> scores, PairedTest paired) {
        List<Condition.Reading> readings = conditions.stream()
                .map(condition -> condition.on(scores, paired))
                .toList();
        List<PValue> family = readings.stream()
                .flatMap(reading -> reading.test().stream())
                .filter(Condition.Test::inFamily)
                .map(Condition.Test::value)
                .toList();
        Iterator<PValue> corrected = PValue.holm(family).iterator();

        boolean holds = true;
        boolean testable = !conditions.isEmpty();
        StringJoiner evidence = new StringJoiner(" ");
        for (Condition.Reading reading : readings) {
            String figures = reading.figures();
            holds &= reading.holds();
            if (reading.test().isPresent()) {
                Condition.Test test = reading.test().get();
                PValue value = test.inFamily() ? corrected.next() : test.value();
                holds &= value.p() < test.level();
                figures += " (p is " + Wording.number(value.p(), "p") + ")";
                if (value.least() >= test.level()) {
                    testable = false;
                    figures +=
                            ", and with so few groups the smallest possible p is " + Wording.number(value.least(), "p");
                }
            }
            evidence.add(StringUtils.capitalize(figures) + ".");
        }
        if (family.size() > 1) {
            evidence.add("Each p has Holm's correction for the claim's " + family.size() + " tests.");
        }
        Verdict verdict = !testable ? Verdict.NOT_TESTABLE_HERE : holds ? Verdict.CONFIRMED : Verdict.NOT_CONFIRMED;
        return new Judged(text, by, verdict, evidence.add(remark).toString().strip());
    }
}
