package fixtrace.advisory;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What an advisory gives to search for its fix with, apart from its links to commits.
 *
 * @param names its id, and then its aliases
 * @param fixed the versions that its fields call fixed, of all its packages and lines
 * @param lastAffected those that they call the last affected
 * @param links the addresses of its references, such as issues and pull requests, and the commits in Go's fixed versions
 */
public record Clues(
        List<String> names,
        String text,
        Optional<Instant> published,
        List<String> fixed,
        List<String> lastAffected,
        List<String> links) {
    private static final int LONGEST_TEXT = 20_000;

    private static final Pattern ADDRESS = Pattern.compile("\\b\\w++://\\S++");
    private static final Pattern COMMIT_ID = Pattern.compile("\\b(?=[a-fA-F]*+\\d)\\p{XDigit}{7,40}+\\b");
    private static final Pattern ISSUE =
            Pattern.compile("(?i:#|\\bgh-|\\bid=|\\b(?:bug|issue|ticket|pr|pull request):? )\\d++\\b(?!\\.\\d)"
                    + "|\\b(?!CVE|CWE|UTF|SHA|ISO|RFC|AES)[A-Z][A-Z0-9]{1,11}+-\\d++\\b");

    /** A CVE's number can look like the id of a commit. */
    private static final Pattern CVE_OR_LINK =
            Pattern.compile("CVE-\\d++-\\d++|" + ADDRESS + "|" + COMMIT_ID + "|" + ISSUE);

    /** Go names an untagged commit by a version that ends in its time and id. That is a link. */
    private static final Pattern PSEUDO_VERSION = Pattern.compile("[-.]\\d{14}-(\\p{XDigit}{12})\\b");

    public Clues {
        text = Ascii.truncate(Normalizer.normalize(text, Normalizer.Form.NFC), LONGEST_TEXT, "");
    }

    /** Of an OSV record. The commits that it calls affected, and the pages of other repositories, would mislead, and are left out. */
    static Clues of(JsonNode record, Advisory said) {
        Predicate<String> isForeign = Homes.isOfAnother(Homes.of(record, said));
        String text = record.path("summary").asText("") + "\n"
                + record.path("details").asText("");
        text = without(ADDRESS, isForeign, text);
        text = without(COMMIT_ID, id -> said.affectedCommits.contains(id.toLowerCase(Locale.ROOT)), text);
        List<String> links = new ArrayList<>(record.path("references").findValuesAsText("url"));
        links.removeIf(isForeign.or(url -> CommitLink.in(url).isPresent()));
        for (String version : record.path("affected").findValuesAsText("fixed")) {
            PSEUDO_VERSION.matcher(version).results().forEach(commit -> links.add(commit.group(1)));
        }
        return new Clues(
                said.names,
                text.strip(),
                published(record),
                versions(record, "fixed"),
                versions(record, "last_affected"),
                links);
    }

    private static String without(Pattern pattern, Predicate<String> unwanted, String text) {
        return pattern.matcher(text).replaceAll(found -> unwanted.test(found.group()) ? " " : "$0");
    }

    /** Only the day in UTC counts. Go's database writes the year 1 where it has none. */
    private static Optional<Instant> published(JsonNode record) {
        String written = record.path("published").asText("");
        try {
            return Optional.of(written)
                    .filter(time -> !time.isEmpty() && !time.startsWith("0001"))
                    .map(time -> LocalDate.parse(Ascii.truncate(CveRecord.inUtc(time), 10, ""))
                            .atStartOfDay()
                            .toInstant(ZoneOffset.UTC));
        } catch (DateTimeParseException e) {
            throw new InputException(
                    record.path("id").asText() + ": 'published' is " + Text.printable(written)
                            + ", which is no date. Start it like 2024-01-31.",
                    e);
        }
    }

    /** A range of commits has no versions, but osv.dev keeps beside it those that it was made from. */
    private static List<String> versions(JsonNode record, String event) {
        List<String> all = new ArrayList<>(record.path("affected").findValuesAsText(event));
        all.removeIf(version -> version.isBlank()
                || version.matches("(?=.*[a-f])\\p{XDigit}{7,40}")
                || PSEUDO_VERSION.matcher(version).find());
        return all.stream().distinct().toList();
    }

    public String id() {
        return names.get(0);
    }

    /** Without any address, commit id or issue number: as the advisory would be had nobody found its fix. */
    public Clues withoutLinks() {
        return new Clues(
                names,
                without(CVE_OR_LINK, found -> !found.startsWith("CVE-"), text),
                published,
                fixed,
                lastAffected,
                List.of());
    }
}
