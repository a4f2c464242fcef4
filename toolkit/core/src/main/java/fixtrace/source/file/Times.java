package fixtrace.source.file;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import fixtrace.model.InputException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the times that trackers, Git and spreadsheets write. One without a zone is taken as UTC. */
final class Times {
    private static final Pattern ISO =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d(:\\d\\d(\\.\\d{1,9})?)?(Z|[+-]\\d\\d:\\d\\d)");
    private static final Pattern CLOCK = Pattern.compile(
            "(?:(?<=\\d)t)?(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)? ?(?:([ap])\\.? ?m\\b\\.?)?");
    private static final Pattern ZONE = Pattern.compile(
            "(?<![a-z])(?:(?:utc|gmt)? ?([+-]\\d\\d(?::?\\d\\d)?)$|(z|utc|gmt|ces?t|[emp][sd]t|jst)(?![a-z]))");
    private static final Pattern PART = Pattern.compile("(\\d{1,9})(?:st|nd|rd|th|年|月|日)?|\\p{L}+");
    private static final Pattern DAY_AND_MONTH = Pattern.compile("(\\d\\d?)[/.-](\\d\\d?)[/.-]\\d");
    private static final Set<String> FILLERS = Set.of("at", "de", "um", "uhr", "à", "г");
    private static final Map<String, String> ZONE_HOURS = ImmutableMap.<String, String>builder()
            .put("z", "+0")
            .put("utc", "+0")
            .put("gmt", "+0")
            .put("cet", "+1")
            .put("cest", "+2")
            .put("jst", "+9")
            .put("est", "-5")
            .put("edt", "-4")
            .put("mst", "-7")
            .put("mdt", "-6")
            .put("pst", "-8")
            .put("pdt", "-7")
            .buildOrThrow();

    /** Those that JIRA speaks. */
    private static final List<String> LANGUAGES =
            Splitter.on(' ').splitToList("en de fr es it pt nl sv da nb fi pl cs sk hu ro tr ru zh");

    private static final Map<String, Month> MONTHS = new ConcurrentHashMap<>();

    /** Which comes first in a date such as 01/02/2024. */
    enum Order {
        UNKNOWN,
        DAY_FIRST,
        MONTH_FIRST
    }

    /** Null for an empty text. */
    static @Nullable Instant parse(String text) {
        return parse(text, Order.UNKNOWN);
    }

    /** Reads one of several times that are written alike. */
    static @Nullable Instant parse(String text, Order order) {
        String plain = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
        try {
            if (plain.isEmpty()) {
                return null;
            }
            if (ISO.matcher(plain).matches()) {
                return OffsetDateTime.parse(plain).toInstant();
            }
            if (plain.matches("\\d{9,10}|\\d{12,13}")) { // seconds or milliseconds since 1970
                return Instant.ofEpochMilli(Long.parseLong(plain) * (plain.length() <= 10 ? 1000 : 1));
            }
            return read(plain.toLowerCase(Locale.ROOT), order);
        } catch (DateTimeException e) {
            String problem = "'" + text + "' is not a time that can be read without guessing (" + e.getMessage() + ")";
            throw new InputException(problem + ". Write it like 2020-01-31T09:30:00Z or 31/Jan/20 09:30.", e);
        }
    }

    /** The order that some times show: a single 17/10/2021 among them settles it for all. */
    static Order orderOf(List<String> texts) {
        Set<Order> shown = EnumSet.noneOf(Order.class);
        for (String text : texts) {
            Matcher date = DAY_AND_MONTH.matcher(text);
            if (date.lookingAt()) {
                shown.add(order(Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2))));
            }
        }
        shown.remove(Order.UNKNOWN);
        return shown.size() == 1 ? shown.iterator().next() : Order.UNKNOWN;
    }

    private static Order order(int first, int second) {
        return first > 12 ? Order.DAY_FIRST : second > 12 ? Order.MONTH_FIRST : Order.UNKNOWN;
    }

    /** Takes out the clock and the zone after it. What remains is the date. */
    private static Instant read(String text, Order order) {
        Matcher clock = CLOCK.matcher(text);
        if (!clock.find()) {
            return date(text, order).atStartOfDay().toInstant(ZoneOffset.UTC);
        }
        Matcher zone = ZONE.matcher(text.substring(clock.end()));
        String offset = "Z";
        if (zone.find()) {
            offset = zone.group(1) != null ? zone.group(1) : requireNonNull(ZONE_HOURS.get(zone.group(2)));
        }
        LocalDate date = date(text.substring(0, clock.start()) + " " + zone.replaceFirst(""), order);
        return date.atTime(time(clock)).toInstant(ZoneOffset.of(offset));
    }

    private static LocalTime time(Matcher clock) {
        int hour = Integer.parseInt(clock.group(1));
        if (clock.group(5) != null && hour <= 12) {
            hour = hour % 12 + (clock.group(5).equals("p") ? 12 : 0);
        }
        int second = Integer.parseInt(requireNonNullElse(clock.group(3), "0"));
        int nanos = Integer.parseInt(Strings.padEnd(Strings.nullToEmpty(clock.group(4)), 9, '0'));
        return LocalTime.of(hour, Integer.parseInt(clock.group(2)), second, nanos);
    }

    private static LocalDate date(String text, Order known) {
        List<Integer> numbers = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (MatchResult part : PART.matcher(text).results().toList()) {
            if (part.group(1) != null) {
                numbers.add(Integer.parseInt(part.group(1)));
            } else if (!FILLERS.contains(part.group())) {
                words.add(part.group());
            }
        }
        boolean weekdayFirst =
                !words.isEmpty() && text.startsWith(words.get(0)) && (words.size() == 2 || numbers.size() == 3);
        List<String> months = words.subList(weekdayFirst ? 1 : 0, words.size());
        if (numbers.size() + months.size() != 3 || months.size() > 1) {
            throw new DateTimeException(
                    "it is not just a day, a month and a year, with a clock time and a zone that we know");
        }
        int first = numbers.get(0);
        int last = numbers.get(numbers.size() - 1);
        if (!months.isEmpty()) {
            Month month = MONTHS.computeIfAbsent(months.get(0), Times::month);
            return first > 31 ? LocalDate.of(year(first), month, last) : LocalDate.of(year(last), month, first);
        }
        int second = numbers.get(1);
        if (first > 31) {
            return LocalDate.of(year(first), second, last);
        }
        Order order = order(first, second) != Order.UNKNOWN ? order(first, second) : known;
        boolean dotted = text.matches(".*\\d\\. ?\\d+\\. ?\\d.*"); // those who write dots put the day first
        if (order == Order.UNKNOWN && first != second && !dotted) {
            throw new DateTimeException("day and month could be either way round");
        }
        if (last < 100 && text.matches("\\d\\d-\\d\\d-.*")) {
            throw new DateTimeException("the year could be first or last");
        }
        return order == Order.MONTH_FIRST
                ? LocalDate.of(year(last), first, second)
                : LocalDate.of(year(last), second, first);
    }

    /** The month of a name or abbreviation. The first language that has such a month, and only one, decides. */
    private static Month month(String name) {
        for (String language : LANGUAGES) {
            Set<Month> fitting = EnumSet.allOf(Month.class);
            fitting.removeIf(month -> !fits(name, month, Locale.forLanguageTag(language)));
            if (fitting.size() == 1) {
                return fitting.iterator().next();
            }
        }
        throw new DateTimeException("'" + name + "' is no month that we know");
    }

    private static boolean fits(String name, Month month, Locale language) {
        for (TextStyle style : List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
            String shown = month.getDisplayName(style, language);
            String spelt = shown.toLowerCase(Locale.ROOT).replace(".", "");
            if (spelt.equals(name) || (name.length() >= 3 && spelt.startsWith(name))) {
                return true;
            }
        }
        return name.equals("mrz") && month == Month.MARCH; // German, as older Javas write it
    }

    /** No tracker is older than 1970. */
    private static int year(int written) {
        if (written >= 100 && written < 1000) {
            throw new DateTimeException("its year has three digits");
        }
        return written >= 100 ? written : written + (written < 70 ? 2000 : 1900);
    }
}
