package fixtrace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import fixtrace.io.AtomicFile;
import fixtrace.model.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a valid text in seeded ways. A parser may accept each result or refuse it, but not crash. */
public final class Fuzz {
    private static final List<String> PIECES = List.of(
            "\"",
            "'",
            ",",
            ";",
            ":",
            "\n",
            "\r",
            "\t",
            "[",
            "]",
            "{",
            "}",
            "[]",
            "{}",
            "null",
            "-1",
            "1e999",
            "\\",
            "\0",
            "<",
            ">",
            "&",
            "*",
            "#",
            "!",
            "|",
            ".",
            " ",
            "İ",
            "\uFEFF",
            "99999999999999999999");

    private Fuzz() {}

    public static void survives(String valid, Path file, Consumer<Path> parser) {
        AtomicFile.write(file, valid);
        parser.accept(file);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 1000; round++) {
            String text = damaged(valid, random);
            AtomicFile.write(file, text);
            Throwable thrown = catchThrowable(() -> parser.accept(file));
            if (thrown instanceof InputException) {
                refused++;
            } else if (thrown != null) {
                throw new AssertionError("The parser crashed on:\n" + text, thrown);
            }
        }
        assertThat(refused).isBetween(1, 999);
    }

    /** Replaces a few characters, a word or a quoted text, up to three times. */
    private static String damaged(String valid, Random random) {
        StringBuilder text = new StringBuilder(valid);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            String pattern = List.of("(?s).{1,3}", "[\\w.-]+", "\"[^\"]*\"|\\[[^\\[\\]]*]|\\{[^{}]*}")
                    .get(random.nextInt(3));
            List<MatchResult> spots =
                    Pattern.compile(pattern).matcher(text.toString()).results().toList();
            if (!spots.isEmpty()) {
                MatchResult spot = spots.get(random.nextInt(spots.size()));
                text.replace(
                        spot.start(),
                        spot.end(),
                        random.nextInt(5) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
        }
        return text.toString();
    }
}
