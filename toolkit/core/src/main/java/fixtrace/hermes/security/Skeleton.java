package fixtrace.hermes.security;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A line of code as tokens, with {@code x} for a name, {@code 0} for a number and {@code "} for a string. So
 * {@code if (size > 10)} gives {@code if ( x > 0 )}.
 */
final class Skeleton {
    private static final Set<String> KEYWORDS = Set.of("""
            if else unless for while try catch except return throw raise goto break continue new assert \
            null nil None NULL true false True False not and or in is err len sizeof""".split(" "));
    private static final String OPERATOR_SIGNS = "<>=!&|";

    /** The first tokens of a line. */
    static List<String> of(String line, int most) {
        List<String> tokens = new ArrayList<>();
        for (int start = 0; start < line.length() && tokens.size() < most; ) {
            char first = line.charAt(start);
            int end = endOfToken(line, start);
            if (Character.isDigit(first)) {
                tokens.add("0");
            } else if (isInName(first)) {
                String word = line.substring(start, end);
                tokens.add(KEYWORDS.contains(word) ? word : "x");
            } else if (first == '"' || first == '\'') {
                tokens.add("\"");
            } else if (!Character.isWhitespace(first)) {
                tokens.add(line.substring(start, end));
            }
            start = end;
        }
        return tokens;
    }

    private static int endOfToken(String line, int start) {
        char first = line.charAt(start);
        int end = start + 1;
        if (first == '"' || first == '\'') {
            return Math.max(end, line.indexOf(first, end) + 1);
        }
        while (end < line.length()
                && (isInName(first) ? isInName(line.charAt(end)) : isOperator(first) && isOperator(line.charAt(end)))) {
            end++;
        }
        return end;
    }

    private static boolean isInName(char sign) {
        return sign == '_' || Character.isLetterOrDigit(sign);
    }

    private static boolean isOperator(char sign) {
        return OPERATOR_SIGNS.indexOf(sign) >= 0;
    }
}
