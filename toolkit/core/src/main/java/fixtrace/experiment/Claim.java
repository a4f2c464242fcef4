package fixtrace.experiment;

import static java.lang.Double.NaN;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.Lists;
import fixtrace.eval.Bootstrap.Interval;
import fixtrace.eval.Significance;
import fixtrace.eval.Significance.PValue;
import fixtrace.experiment.Sheet.Cell;
import fixtrace.experiment.Sheet.Column;
import fixtrace.experiment.TaskOutput.PairedTest;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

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

    /**
     * What the scores say of one condition of a claim. It is a row of {@code claims.json}.
     *
     * @param condition as the experiment wrote it
     * @param measure that of the left side; empty if that is a number or a difference
     * @param interval the 95% interval of the difference, if one is known
     * @param test if the condition has one; corrected for the claim's other tests
     */
    public record Evidence(
            String condition,
            String measure,
            double left,
            double right,
            double difference,
            Optional<Interval> interval,
            Optional<PValue> test,
            Verdict verdict) {
        static final Evidence NONE =
                new Evidence("", "", NaN, NaN, NaN, Optional.empty(), Optional.empty(), Verdict.NOT_TESTABLE_HERE);

        /** Without the columns that none of the rows needs. */
        static Sheet sheet(List<Evidence> rows) {
            List<Column> columns = new ArrayList<>(List.of(
                    Column.of("condition", Cell.Type.NAME, rows, Evidence::condition),
                    numbers("left", rows, Evidence::left),
                    numbers("right", rows, Evidence::right),
                    numbers("difference", rows, Evidence::difference),
                    Column.of("difference 95%", Cell.Type.INTERVAL, rows, row -> row.interval.orElse(Interval.NONE)),
                    Column.of("p", Cell.Type.P_VALUE, rows, Evidence::p),
                    Column.of("smallest possible p", Cell.Type.P_VALUE, rows, Evidence::unreachable),
                    Column.of("holds", Cell.Type.NAME, rows, row -> row.verdict.answer())));
            columns.removeIf(Column::isBlank);
            return new Sheet("", "", "", columns);
        }

        private static Column numbers(String name, List<Evidence> rows, ToDoubleFunction<Evidence> value) {
            List<Cell> cells = new ArrayList<>();
            for (Evidence row : rows) {
                boolean counts = Cell.Type.of(row.measure, false, row.left, row.right) == Cell.Type.COUNT;
                cells.add(new Cell(counts ? Cell.Type.COUNT : Cell.Type.NUMBER, value.applyAsDouble(row), false));
            }
            return new Column(name, Cell.Type.NUMBER, cells);
        }

        private double p() {
            return test.map(PValue::p).orElse(NaN);
        }

        /** The smallest possible p, where that is why the condition cannot be tested. */
        private double unreachable() {
            double least = test.map(PValue::least).orElse(NaN);
            return verdict == Verdict.NOT_TESTABLE_HERE ? least : NaN;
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
        Value conditions = entries.getOrDefault("if", value.child(List.of()));
        String author = entries.getOrDefault("by", value.child(by)).text();
        String remark = entries.getOrDefault("remark", value.child("")).text();
        String statement = text.text();
        List<Condition> all = conditions.list().stream().map(Condition::read).toList();
        return new Claim(statement, author, all, remark);
    }

    /** The claim's tests are one family, and are corrected for each other and for nothing else. */
    Checked check(List<Score> scores, PairedTest paired) {
        List<Optional<Condition.Test>> tests = conditions.stream()
                .map(condition -> condition.test(scores, paired))
                .toList();
        List<PValue> family = new ArrayList<>();
        tests.forEach(test -> test.filter(Condition.Test::inFamily).ifPresent(plain -> family.add(plain.value())));
        Iterator<PValue> corrected = Significance.holm(family).iterator();
        List<Evidence> rows = new ArrayList<>();
        for (int i = 0; i < conditions.size(); i++) {
            Optional<Condition.Test> test =
                    tests.get(i).map(plain -> plain.inFamily() ? plain.with(corrected.next()) : plain);
            rows.add(conditions.get(i).evidence(scores, test));
        }
        Verdict verdict =
                rows.isEmpty() ? Verdict.NOT_TESTABLE_HERE : Collections.max(Lists.transform(rows, Evidence::verdict));
        return new Checked(text, by, verdict, remark, rows);
    }
}
