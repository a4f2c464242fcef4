package fixtrace.trace;

import com.google.common.base.Strings;
import fixtrace.advisory.Clues;
import fixtrace.model.Revision;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * When an advisory's fix was probably made. No one date is enough: a record may have been published, or imported, years later.
 *
 * @param year the middle of the year in its id
 * @param neighbour when a commit named the CVE whose number is nearest to its own, if that is near. Numbers are given out in runs.
 * @param written the last date in its text, as in "before 2018-03-05"
 * @param released the oldest of the releases that it calls fixed
 */
record LikelyDates(
        Optional<Instant> published,
        Optional<Instant> year,
        Optional<Instant> neighbour,
        Optional<Instant> written,
        Optional<Instant> released) {
    private static final Pattern CVE = Pattern.compile("CVE-(\\d{4})-(\\d{1,9})");
    private static final int NEAR_NUMBERS = 300;

    static LikelyDates of(Clues advisory, Set<String> names, List<Window> fixedIn, CommitIndex index) {
        Optional<Matcher> id =
                names.stream().map(CVE::matcher).filter(Matcher::matches).findFirst();
        return new LikelyDates(
                advisory.published(),
                id.map(cve -> day(cve.group(1) + "-07-01")),
                id.flatMap(cve -> neighbour(cve.group(1), Integer.parseInt(cve.group(2)), index)),
                Marks.FROZEN.all("date", advisory.text()).stream()
                        .max(Comparator.naturalOrder())
                        .map(LikelyDates::day),
                fixedIn.stream()
                        .map(window -> window.release().commit().committed())
                        .min(Comparator.naturalOrder()));
    }

    private static Instant day(String written) {
        // Unlike the usual parser, this one takes 30 February for the last of the month.
        return LocalDate.parse(written, DateTimeFormatter.ofPattern("uuuu-MM-dd"))
                .atStartOfDay()
                .toInstant(ZoneOffset.UTC);
    }

    private static Optional<Instant> neighbour(String year, int number, CommitIndex index) {
        for (int apart = 1; apart <= NEAR_NUMBERS; apart++) {
            for (int other : List.of(number - apart, number + apart)) {
                List<Integer> naming =
                        index.marked.get("CVE-" + year + "-" + Strings.padStart(Integer.toString(other), 4, '0'));
                if (!naming.isEmpty()) {
                    return Optional.of(index.commit(Collections.max(naming)).committed());
                }
            }
        }
        return Optional.empty();
    }

    /** From a commit to a date; negative if the commit is later. */
    static double daysUntil(Instant date, Revision commit) {
        return (date.getEpochSecond() - commit.committed().getEpochSecond())
                / (double) Duration.ofDays(1).toSeconds();
    }

    /** From 0 to 1: how near a commit is to the nearest of the dates. Each has its own scale, and the vaguer count less. */
    double nearness(Revision commit) {
        double best = Math.max(nearness(published, commit, 60), nearness(written, commit, 10));
        best = Math.max(best, Math.max(0.8 * nearness(released, commit, 40), 0.6 * nearness(neighbour, commit, 40)));
        return Math.max(Math.max(best, 0.4 * nearness(year, commit, 300)), 0.02);
    }

    /** The more, the sooner the advisory came out after a commit. It is NaN for a commit that came later than the day after. */
    double justBefore(Revision commit) {
        Optional<Instant> date = written.or(() -> published);
        double days = date.isEmpty() ? Double.NaN : daysUntil(date.get(), commit);
        return days > -2 ? 1 / (3 + days) : Double.NaN;
    }

    /** One half at so many days from the likeliest, which is five days before the date. */
    private static double nearness(Optional<Instant> date, Revision commit, double days) {
        return date.isEmpty() ? 0 : 1 / (1 + Math.abs(daysUntil(date.get(), commit) - 5) / days);
    }
}
