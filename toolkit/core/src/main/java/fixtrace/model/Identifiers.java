package fixtrace.model;

import com.google.common.base.Splitter;
import it.unimi.dsi.fastutil.ints.IntIntBiConsumer;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the names in code, keeping {@code a.b} and {@code a::b} whole. Linear in the length of the text. */
public final class Identifiers {
    private static final int LONGEST = 120;
    private static final int SHORTEST_DATA = 20;
    private static final Pattern MAIL = Pattern.compile("(?<![\\w.+-])[\\w.+-]++@[\\w-]++\\.[\\w.-]++");

    private Identifiers() {}

    /** The names in a text, in order, with {@code a.b} and {@code a::b} taken apart. */
    public static List<String> unqualified(String text) {
        String apart = text.replace('.', ' ').replace(':', ' ');
        List<String> names = new ArrayList<>();
        forEachSpan(apart, (start, end) -> names.add(apart.substring(start, end)));
        return names;
    }

    /** Passes the start and end of each whole name, which saves copying it. */
    public static void forEachSpan(String text, IntIntBiConsumer action) {
        int at = 0;
        while (at < text.length()) {
            if (startsName(text, at)) {
                int end = endOfName(text, at);
                action.accept(at, end);
                at = end;
            } else {
                at++;
            }
        }
    }

    /** For each name that the splitter finds in the changed lines, how many times more it is added than removed. Code that only moves cancels out. */
    public static Map<String, Integer> balance(List<FileChange> files, Splitter names) {
        Object2IntOpenHashMap<String> balance = new Object2IntOpenHashMap<>();
        for (FileChange file : files) {
            names.split(file.added()).forEach(name -> balance.addTo(name, 1));
            names.split(file.removed()).forEach(name -> balance.addTo(name, -1));
        }
        return balance;
    }

    /** The names in changed lines as the SAP data has them: without mail addresses, hashes and encoded data. */
    static String in(List<String> lines) {
        StringBuilder names = new StringBuilder();
        for (String line : lines) {
            String text = line.indexOf('@') < 1 ? line : MAIL.matcher(line).replaceAll(" ");
            forEachSpan(text, (start, end) -> {
                if (end - start < SHORTEST_DATA || !isEncodedData(text.substring(start, end))) {
                    names.append(text, start, end).append(' ');
                }
            });
        }
        return names.substring(0, Math.max(0, names.length() - 1));
    }

    private static int endOfName(String text, int start) {
        int at = start;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (startsName(c) || isDigit(c)) {
                at++;
            } else if (c == '.' && startsName(text, at + 1)) {
                at += 2;
            } else if (c == ':' && text.startsWith("::", at) && startsName(text, at + 2)) {
                at += 3;
            } else {
                break;
            }
        }
        return at;
    }

    private static boolean startsName(String text, int at) {
        return at < text.length() && startsName(text.charAt(at));
    }

    private static boolean startsName(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isEncodedData(String name) {
        int numbers = 0;
        for (int i = 1; i < name.length(); i++) {
            if (isDigit(name.charAt(i)) && !isDigit(name.charAt(i - 1))) {
                numbers++;
            }
        }
        return name.length() > LONGEST || (numbers >= 3 && name.indexOf('.') < 0);
    }
}
