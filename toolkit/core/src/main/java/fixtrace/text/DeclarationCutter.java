package fixtrace.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import fixtrace.model.Patterns;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/**
 * Cuts from a message what would give a follow-up away. The datasets and views of follow-ups are frozen with these cuts, so
 * it has its own patterns, and does not ask {@link Message}.
 */
public final class DeclarationCutter {
    private static final Patterns FROZEN = new Patterns(DeclarationCutter.class, "frozen-declarations.yaml");

    private DeclarationCutter() {}

    /**
     * The message without the lines that name a commit. Where such a line was wrapped, the phrase before it and the rest of
     * a quoted subject go too.
     */
    public static String removedFrom(String message) {
        List<String> lines = new ArrayList<>(message.lines().toList());
        boolean inQuote = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher id = FROZEN.get("commit-id").matcher(line);
            boolean names = id.find();
            if (names && i > 0) {
                String before = line.substring(0, id.start());
                if (!FROZEN.finds("phrase", before) && FROZEN.finds("phrase", lines.get(i - 1) + " " + before)) {
                    lines.set(i - 1, "");
                }
            }
            if (names || inQuote || FROZEN.finds("autosquash", line)) {
                lines.set(i, "");
            }
            inQuote = names && CharMatcher.is('"').countIn(line) % 2 == 1;
        }
        return String.join("\n", lines);
    }

    /** The message as a dataset of follow-ups shows it. It has no blank lines, since they would mark where a declaration stood. */
    public static String hiddenIn(String message) {
        return withoutBlankLines(removedFrom(FROZEN.replace("break-before-a-quote", withoutBlankLines(message), " ")));
    }

    private static String withoutBlankLines(String text) {
        return text.lines().filter(line -> !line.isBlank()).collect(joining("\n"));
    }
}
