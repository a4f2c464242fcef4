package fixtrace.history;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A tag's name, read as a version. {@code @acme/server@1.2.0-rc.1} has the series {@code @acme/server}, the numbers {@code 1.2.0} and
 * the suffix {@code -rc.1}.
 *
 * @param series what the tags of one package share; empty for such as {@code v1.2} and {@code release-1.2}
 */
record Version(String series, String numbers, String suffix) {
    /** As in 1.2, 1_2, 2-8-0 or 2023-03-20. A lone number counts only where nothing else is named, as in v7 or r12. */
    private static final Pattern[] SPELLINGS = {
        Pattern.compile("(.*?)(\\d++(?:[._]\\d++)++)(.*)"),
        Pattern.compile("(.*?)(\\d++(?:-\\d++){2,}+)(.*)"),
        Pattern.compile("((?:v|r|rel|release|version)?[-_./]?)(\\d++)((?:[-_.+].*|[a-z]++\\d*+)?)")
    };

    private static final Pattern AROUND_A_SERIES = Pattern.compile(
            "^(?:(?:rel|releases?|tags|version)\\b[-_./]*+)+|[-_./@]*+(?:(?<![a-z])(?:[vr]|rel|release|version)[-_./]*+)?$");

    /** An advisory's id, a branch such as 1.2.x, a mark in the history, and a build of the day. */
    private static final Pattern NO_RELEASE = Pattern.compile(
            "^(?:cve|ghsa)-\\d|\\d[._]x\\b|^(?:base|branch|develop(?:ment)?)[-_/]v?\\d|^(?:before|after|backups?)[-_/]|[-_](?:eol|eom|bp)$");

    private static final Pattern PRE_RELEASE_SERIES =
            Pattern.compile("(?:.*-)?(?:rc|alpha|beta|snapshot|nightly|canary)|pre|preview|dev|test");

    /** Projects keep inventing names for pre-releases, and have few for final ones. So these are listed, and all else is a pre-release. */
    private static final Pattern FINAL_SUFFIX = Pattern.compile(
            "(?:[-_.]?(?:final|release|ga|stable|lts|ce|ee|incubating|jre|android|v\\d*+|(?:sp|sr|p|pl|u|r|post|patch|hotfix|hf|security)[-_.]?\\d++|t[-\\d]++z))*+(?:\\+.*)?");

    /** 2.0.0-1 comes before 2.0.0 on npm, and after it elsewhere. So does 1.1a in Python, and 1.1.1a in OpenSSL. */
    private static final Pattern AMBIGUOUS_SUFFIX = Pattern.compile("-\\d++|[a-uw-z]|z[a-z]");

    /** Empty if the tag names no version. */
    static Optional<Version> of(String tag) {
        String lower = tag.toLowerCase(Locale.ROOT);
        if (NO_RELEASE.matcher(lower).find()) {
            return Optional.empty();
        }
        for (Pattern spelling : SPELLINGS) {
            Matcher parts = spelling.matcher(lower);
            if (parts.matches()) {
                String series = AROUND_A_SERIES.matcher(parts.group(1)).replaceAll("");
                return Optional.of(new Version(series, parts.group(2).replaceAll("[_-]", "."), parts.group(3)));
            }
        }
        return Optional.empty();
    }

    String major() {
        return numbers.replaceFirst("\\..*", "");
    }

    /** The same without its suffix. */
    Version bare() {
        return new Version(series, numbers, "");
    }

    /** Whether it is final, given whether the {@link #bare} version was tagged before it, or after it. */
    boolean isFinal(boolean bareBefore, boolean bareAfter) {
        if (PRE_RELEASE_SERIES.matcher(series).matches()) {
            return false;
        }
        if (AMBIGUOUS_SUFFIX.matcher(suffix).matches()) {
            return suffix.startsWith("-") ? !bareAfter : bareBefore;
        }
        return FINAL_SUFFIX.matcher(suffix).matches();
    }
}
