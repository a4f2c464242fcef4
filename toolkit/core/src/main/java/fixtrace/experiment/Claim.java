package fixtrace.experiment;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import fixtrace.eval.PValue;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A claim and the conditions under which our scores confirm it.
 *
 * @param by the paper that makes it; empty for the experiment's own
 * @param remark why it cannot be tested, if there are no conditions
 */
public record Claim(String text, String by, List<Condition> conditions, String remark) {
    /** Of a claim's conditions, the one whose verdict is last here decides. */
    public enum Verdict {
        CONFIRMED,
        NOT_CONFIRMED,
        NOT_TESTABLE_HERE;

        /** To the question whether it holds. */
        public String answer() {
            return switch (this) {
                case CONFIRMED -> "yes";
                case NOT_CONFIRMED -> "no";
                case NOT_TESTABLE_HERE -> "open";
            };
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** A claim with its verdict, and a row of evidence for each condition. Format 1 had sentences instead, which are read as the remark. */
    public record Checked(
            String claim,
            String by,
            Verdict verdict,
            @JsonAlias("evidence") String remark,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Evidence> conditions) {
        public Sheet sheet() {
            return Evidence.sheet(conditions);
        }
    }

    /** Reads a claim of an experiment file. It is {@code by} that author, unless it names its own. */
    static Claim read(Value value, String by) {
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
    Checked check(List<Score> scores, PairedTest paired) {
        List<Optional<Condition.Test>> tests = conditions.stream()
                .map(condition -> condition.test(scores, paired))
                .toList();
        List<PValue> family = tests.stream()
                .flatMap(Optional::stream)
                .filter(Condition.Test::inFamily)
                .map(Condition.Test::value)
                .toList();
        Iterator<PValue> corrected = PValue.holm(family).iterator();
        List<Evidence> rows = new ArrayList<>();
        for (int i = 0; i < conditions.size(); i++) {
            Optional<Condition.Test> test =
                    tests.get(i).map(plain -> plain.inFamily() ? plain.with(corrected.next()) : plain);
            rows.add(conditions.get(i).evidence(scores, test));
        }
        Verdict verdict = rows.stream()
                .map(Evidence::verdict)
                .max(Comparator.naturalOrder())
                .orElse(Verdict.NOT_TESTABLE_HERE);
        return new Checked(text, by, verdict, remark, rows);
    }
}
