package fixtrace.supbc.later;

import com.google.common.base.CharMatcher;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Revision;
import fixtrace.supbc.Features;
import fixtrace.text.ChangeKind;
import fixtrace.text.Reverts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a commit is on its own: whether it mends a defect, and how its message sounds. */
public final class Nature {
    private static final Pattern DEFECT = Pattern.compile(
            "(?i)\\b(\\w*fix(es|ed|ing)?|bugs?|crash\\w*|segfault\\w*|regress\\w*|broke\\w*|leak\\w*|overflow\\w*|npe|wrong\\w*|incorrect\\w*|avoid|prevent)\\b");
    private static final Pattern CLOSES_A_BUG =
            Pattern.compile("(?im)^(fix(es|ed)?|bug):? *(#\\d|http|issue|bug|[A-Z]+-\\d)");
    private static final Pattern COSMETIC = Pattern.compile(
            "(?i)\\b(typos?|spelling|grammar|wording|indent\\w*|white.?space|formatting|reformat\\w*|code.?style|coding.style|style|checkstyle|lint\\w*|\\w+lint|flake8|pep8|gofmt"
                    + "|comments?|javadocs?|docstrings?|docs?|documentation|change.?log|release.notes?|copyright|clean.?ups?|tidy\\w*|refactor\\w*|simplif\\w*|renam\\w*|unused|nits?)\\b");
    private static final Pattern TIDIES = Pattern.compile(
            "(?i)\\b(indent\\w*|white.?space|reformat\\w*|(code|coding).?style|lint\\w*|change.?log|release.notes?)\\b|^(release|bump)\\b.*\\d\\.\\d");
    private static final Pattern ANALYSER =
            Pattern.compile("(?i)\\b(warnings?|pmd|sonar\\w*|spotbugs|findbugs|shellcheck|mypy|clippy|rubocop)\\b");
    private static final Pattern MOVES_ON = Pattern.compile(
            "(?i)^\\W*(\\S+:\\s*)?(add(s|ed)?|implement\\w*|support|bump\\w*|upgrade\\w*|prepare|introduc\\w*|feat\\w*|mov(e|ed)|new)\\b");
    private static final Pattern CONTINUES = Pattern.compile(
            "(?i)\\b(again|another|more|also|too|oops|forgot\\w*|miss(ed|ing)|previous\\w*|last commit|recent\\w*|actually|really|proper(ly)?|better|further|still|follow.?up)\\b");
    private static final Pattern REPAIRS = Pattern.compile(
            "(?i)\\b(regress\\w*|broke\\w*|breaks?|accident\\w*|mistake\\w*|restor\\w*|no longer|unbreak)\\b");
    private static final Pattern TEST = Pattern.compile("(?i)\\b(test|spec)s?\\b");
    private static final Pattern BUILD = Pattern.compile("(?i)\\b(build\\w*|compil\\w*|warnings?)\\b");

    private Nature() {}

    /** Whether the subject, or an issue that the message closes, speaks of a defect. The word "fix" alone is not enough. */
    public static boolean soundsLikeABugFix(Revision commit) {
        String subject = commit.subject();
        boolean saysSo = DEFECT.matcher(subject).find()
                || CLOSES_A_BUG.matcher(commit.message()).find();
        return saysSo
                && !commit.isMerge()
                && !soundsLikeOtherWork(commit)
                && !ANALYSER.matcher(subject).find()
                && !Reverts.isRevert(subject);
    }

    /** Whether the subject speaks of tidying, or of something new other than a test. */
    public static boolean soundsLikeOtherWork(Revision commit) {
        String subject = commit.subject();
        return COSMETIC.matcher(subject).find()
                || (MOVES_ON.matcher(subject).find() && !TEST.matcher(subject).find());
    }

    /** Whether it changes what the project's own code does. */
    public static boolean changesBehaviour(Commit commit) {
        return ChangeKind.of(commit) == ChangeKind.CODE && !changesOnlyLayout(commit);
    }

    /** Whether a later commit only tidies a fix's code, documents it or releases it. Such a commit completes no fix. */
    public static boolean onlyTidies(Commit later, Commit fix) {
        return (onlyDocuments(later) && !onlyDocuments(fix))
                || TIDIES.matcher(later.subject()).find()
                || changesOnlyLayout(later);
    }

    private static boolean onlyDocuments(Commit commit) {
        return ChangeKind.of(commit) == ChangeKind.DOCS_OR_TESTS
                && commit.files().stream().noneMatch(file -> file.role() == FileRole.TEST);
    }

    /** Each hunk is judged alone, since moving a line past another changes what the code does. */
    private static boolean changesOnlyLayout(Commit commit) {
        for (FileChange file : commit.files()) {
            if (file.hunks().isEmpty()
                    || file.hunks().stream()
                            .anyMatch(hunk -> !packed(hunk.added()).equals(packed(hunk.removed())))) {
                return false;
            }
        }
        return true;
    }

    private static String packed(List<String> lines) {
        return CharMatcher.whitespace().removeFrom(String.join("", lines));
    }

    static Map<String, Double> of(Commit commit) {
        String subject = commit.subject();
        Map<String, Double> nature = new HashMap<>();
        nature.put("lines", (double) commit.changedLines());
        nature.put("files", (double) commit.files().size());
        nature.put(
                "share added",
                Features.ratio(
                        commit.files().stream().mapToInt(FileChange::additions).sum(), commit.changedLines()));
        nature.put("kind", (double) ChangeKind.of(commit).position());
        nature.put("speaks of a defect", has(DEFECT, subject) + has(DEFECT, commit.message()));
        nature.put("tidies", has(COSMETIC, subject));
        nature.put("moves on", has(MOVES_ON, subject));
        nature.put("continues", has(CONTINUES, subject) + has(CONTINUES, commit.message()));
        nature.put("repairs", has(REPAIRS, commit.message()));
        nature.put("mends the build", has(BUILD, subject));
        return nature;
    }

    private static double has(Pattern pattern, String text) {
        return pattern.matcher(text).find() ? 1 : 0;
    }
}
