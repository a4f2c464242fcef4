package fixtrace.report;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Table;
import fixtrace.io.Resource;
import fixtrace.io.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Any text as ASCII that pdflatex typesets with no package. A character that its fonts lack is printed as its code point, such
 * as [U+4E2D], so that the reader sees that it was there.
 */
final class LatexText {
    private static final Table<String, String, String> FILE = Resource.sections(LatexText.class, "latex.yaml");
    private static final Map<String, String> TEXT = FILE.row("text");
    private static final Map<String, String> MATH = FILE.row("math");
    /** The pairs that TeX would join into a dash, a quotation mark or an inverted sign. */
    private static final Set<String> LIGATURES = Set.of("--", "''", "``", "!`", "?`");

    private static final Set<String> BELOW = Set.of("\\c", "\\d", "\\b");

    static String of(String text) {
        StringBuilder tex = new StringBuilder();
        for (String sign : signs(text)) {
            String next = typeset(sign).orElseGet(() -> "{[}" + codePoint(sign) + "]\\hspace{0pt}");
            if (!tex.isEmpty() && LIGATURES.contains(tex.substring(tex.length() - 1) + next.charAt(0))) {
                tex.append("{\\kern0pt}");
            }
            tex.append(next);
        }
        return tex.toString();
    }

    /** About how many characters wide the text is in print. */
    static int length(String text) {
        return signs(text).stream()
                .mapToInt(sign ->
                        typeset(sign).isPresent() ? 1 : 2 * codePoint(sign).length())
                .sum();
    }

    /** A key for a label. Names that differ only in letters outside ASCII still get different keys. */
    static String label(String name) {
        StringBuilder key = new StringBuilder();
        for (String sign : signs(name.toLowerCase(Locale.ROOT))) {
            key.append(sign.charAt(0) < 128 ? sign : Text.format("u%04x", sign.codePointAt(0)));
        }
        return key.toString().replaceAll("[^a-z0-9]+", "-");
    }

    private static List<String> signs(String text) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        return composed.codePoints().mapToObj(Character::toString).toList();
    }

    private static String codePoint(String sign) {
        return Text.format("U+%04X", sign.codePointAt(0));
    }

    private static Optional<String> typeset(String sign) {
        if (TEXT.containsKey(sign)) {
            return Optional.of(TEXT.get(sign));
        }
        if (MATH.containsKey(sign)) {
            return Optional.of("\\ensuremath{" + MATH.get(sign) + "}");
        }
        if (CharMatcher.whitespace().matchesAllOf(sign)) {
            return Optional.of(" ");
        }
        return CharMatcher.inRange('!', '~').matchesAllOf(sign) ? Optional.of(sign) : accented(sign);
    }

    /** A Latin letter under its accents. */
    private static Optional<String> accented(String sign) {
        String parts = Normalizer.normalize(sign, Normalizer.Form.NFD);
        if (!parts.matches("[A-Za-z]\\p{M}+")) {
            return Optional.empty();
        }
        String tex = parts.substring(0, 1);
        for (char mark : parts.substring(1).toCharArray()) {
            String accent = FILE.get("accents", codePoint(String.valueOf(mark)));
            if (accent == null) {
                return Optional.empty();
            }
            boolean dotless = (tex.equals("i") || tex.equals("j")) && !BELOW.contains(accent);
            tex = accent + "{" + (dotless ? "\\" : "") + tex + "}";
        }
        return Optional.of(tex);
    }
}
