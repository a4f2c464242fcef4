package fixtrace.link;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts from a text what would give a link away. It searches only around marks, which on a corpus is far quicker. */
final class ReferenceCutter {
    private static final Pattern SUBVERSION = Pattern.compile("(?im)^[ \\t]*+git-svn-id:.*+");
    private static final Pattern ADDRESS_OR_NUMBER = Pattern.compile("(?i)https?://\\S++|#\\d++");

    private ReferenceCutter() {}

    static String removedFrom(String text, Pattern key) {
        String keyless = replacedAround(text, key, " ", "-");
        boolean converted = keyless.contains("-id:") || keyless.contains("-ID:");
        return replacedAround(
                converted ? SUBVERSION.matcher(keyless).replaceAll("") : keyless, ADDRESS_OR_NUMBER, "", "#", "://");
    }

    /** Replaces a pattern in the words that hold one of the marks. */
    private static String replacedAround(String text, Pattern pattern, String replacement, String... marks) {
        BitSet marked = new BitSet();
        for (String mark : marks) {
            for (int at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
                marked.set(at);
            }
        }
        StringBuilder kept = new StringBuilder();
        Matcher matcher = pattern.matcher(text);
        int copied = 0;
        for (int start = marked.nextSetBit(0), end; start >= 0; start = marked.nextSetBit(end)) {
            end = start;
            while (start > 0 && !isSpace(text.charAt(start - 1))) {
                start--;
            }
            while (end < text.length() && !isSpace(text.charAt(end))) {
                end++;
            }
            matcher.region(start, end);
            while (matcher.find()) {
                kept.append(text.substring(copied, matcher.start())).append(replacement);
                copied = matcher.end();
            }
        }
        return copied == 0 ? text : kept + text.substring(copied);
    }

    private static boolean isSpace(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }
}
