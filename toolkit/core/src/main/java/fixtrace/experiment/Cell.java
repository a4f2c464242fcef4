package fixtrace.experiment;

import fixtrace.eval.Bootstrap;
import fixtrace.io.Text;
import java.util.Arrays;

/**
 * A value in a {@link Sheet}.
 *
 * @param type its column's, but where each row is another measure the row decides the type of a number
 * @param value a {@code Double} (NaN if missing), an interval, or a text
 * @param best whether its system leads the others
 */
public record Cell(Type type, Object value, boolean best) {
    private static final double SMALLEST_P = 0.001;
    private static final int SHORT = 32;

    /** What decides how a value is written and aligned. */
    public enum Type {
        NAME,
        COUNT,
        NUMBER,
        P_VALUE,
        INTERVAL,
        /** A figure as a paper printed it. */
        PRINTED;

        /**
         * The type of a measure's values.
         *
         * @param besideFractions if so, an unknown measure with nothing but 0 and 1 is a share too
         */
        static Type of(String measure, boolean besideFractions, double... values) {
            if (measure.equals("p") || measure.startsWith("p-")) {
                return P_VALUE;
            }
            boolean share = besideFractions
                    && !Wording.knows(measure)
                    && Arrays.stream(values).noneMatch(value -> value > 1);
            return share || Wording.isFraction(measure) || !areWhole(values) ? NUMBER : COUNT;
        }

        public boolean isRightAligned() {
            return this != NAME && this != INTERVAL;
        }
    }

    static boolean areWhole(double... values) {
        return Arrays.stream(values).allMatch(value -> Double.isNaN(value) || value == Math.rint(value));
    }

    /** As people should read it: three decimals, or none for a count. Empty if it is missing. */
    public String text() {
        if (value instanceof Bootstrap.Interval range) {
            return range.exists() ? "[" + text(range.low()) + ", " + text(range.high()) + "]" : "";
        }
        return value instanceof Double number ? text(number) : Text.printable(value.toString());
    }

    private String text(double number) {
        if (Double.isNaN(number)) {
            return "";
        }
        if (type == Type.P_VALUE && number < SMALLEST_P) {
            return "<" + SMALLEST_P;
        }
        return Text.format(type == Type.COUNT ? "%,.0f" : "%.3f", number).replace("-0.000", "0.000");
    }

    /** Whether a page should keep it on one line. */
    public boolean isShort() {
        return text().length() < SHORT;
    }
}
