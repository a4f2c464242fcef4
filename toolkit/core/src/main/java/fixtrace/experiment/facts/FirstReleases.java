package fixtrace.experiment.facts;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.data.NamedFix;
import fixtrace.history.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Is a fix's first release among the fixed versions of its advisory? An advisory may name several commits, so this is asked of each
 * commit, and of the advisory, which agrees if one of its commits does.
 */
final class FirstReleases implements Fact {
    private static final Pattern NUMBERS = Pattern.compile("(\\d+(?:[._]\\d+)+|(?<![a-z]\\d?)\\d+(?![._]?\\d))(.*)");
    private static final Pattern DECORATION = Pattern.compile("final|release|ga$|incompatible|v20\\d{6}|^v$|[^a-z\\d]");

    @Override
    public List<Answer> check(History history, List<NamedFix> fixes) {
        List<NamedFix> versioned =
                fixes.stream().filter(fix -> !fix.fixedVersions().isEmpty()).toList();
        List<Answer> answers = new ArrayList<>(answers(OURS, versioned, history::firstRelease));
        answers.addAll(answers(
                "oldest-tag", versioned, id -> history.tags().of(id).stream().findFirst()));
        return answers;
    }

    private static List<Answer> answers(
            String system, List<NamedFix> fixes, Function<String, Optional<String>> firstRelease) {
        List<Answer> answers = new ArrayList<>();
        Multimaps.asMap(Multimaps.index(fixes, NamedFix::advisory)).forEach((advisory, commits) -> {
            List<String> fixed = commits.get(0).fixedVersions();
            String expected = String.join(" ", fixed);
            List<String> tags = new ArrayList<>();
            boolean oneAgrees = false;
            for (NamedFix fix : commits) {
                Optional<String> tag = firstRelease.apply(fix.commit());
                boolean agrees = tag.isPresent() && names(fixed, tag.get());
                answers.add(new Answer("release-of-commit", system, fix.commit(), expected, tag.orElse(""), agrees));
                tag.filter(name -> !tags.contains(name)).ifPresent(tags::add);
                oneAgrees |= agrees;
            }
            answers.add(
                    new Answer("release-of-advisory", system, advisory, expected, String.join(" ", tags), oneAgrees));
        });
        return answers;
    }

    /** Whether a tag is one of some versions, however either is spelled. A release candidate is not its release. */
    static boolean names(List<String> versions, String tag) {
        return Lists.transform(versions, FirstReleases::plain).contains(plain(tag));
    }

    /** {@code STRUTS_2_5_0_BETA1} and {@code 2.5b1} are both {@code 2.5 b1}. It asks none of the rules that are measured. */
    private static String plain(String version) {
        String lower = version.toLowerCase(Locale.ROOT)
                .replaceFirst("^v(?=\\d)", "")
                .replaceFirst("(\\d{4})-(\\d\\d)-(\\d\\d)(t[-\\d]+z)?", "$1.$2.$3");
        Matcher parts = NUMBERS.matcher(lower);
        if (!parts.find()) {
            return lower;
        }
        String numbers =
                parts.group(1).replace('_', '.').replaceAll("\\b0+(?=\\d)", "").replaceFirst("(\\.0)+$", "");
        String rest = DECORATION.matcher(parts.group(2)).replaceAll("");
        return numbers + " " + rest.replace("alpha", "a").replace("beta", "b").replace("milestone", "m");
    }
}
