package fixtrace.supbc.samedefect;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import fixtrace.learn.Counts;
import fixtrace.model.FileChange;
import fixtrace.supbc.Change;
import fixtrace.supbc.Features;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.text.CodeTerms;
import fixtrace.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Features that ask whether two commits work on the same defect, rather than on the same branch. Each is from 0 to 1. */
final class DefectFeatures {
    private static final Pattern CONTINUES = Pattern.compile(
            "(?i)\\b(revert\\w*|again|another|more|also|too|follow.?up|fixup|oops|forgot\\w*|miss(ed|ing)|previous|last commit"
                    + "|actually|really|proper(ly)?|better|instead|review\\w*|feedback|address\\w*|suggest\\w*|same|further|still)\\b");
    private static final Pattern MOVES_ON = Pattern.compile(
            "(?i)^\\W*(\\S+:\\s*)?(add(s|ed)?|implement\\w*|support|bump\\w*|upgrade\\w*|prepare|renam\\w*|refactor\\w*|clean\\w*|introduc\\w*)\\b");
    private static final Pattern TESTS = Pattern.compile("(?i)\\b(test|spec)s?\\b");
    private static final Pattern HASH = Pattern.compile("\\b[0-9a-f]{7,40}+\\b");
    private static final Pattern REFERENCE = Pattern.compile("#\\d++|\\b[A-Z][A-Z0-9]++-\\d++|rdar://\\S*?\\d++");
    private static final Pattern DOCUMENT = Pattern.compile("(?i)\\.(md|rst|txt|adoc)$|(^|/)(docs?/|changelog)");

    /** In lines. It was set by hand, below the paper's 25. */
    private static final int NEAR = 10;

    private DefectFeatures() {}

    /** Does the child work on the very lines that the fix wrote, and on little else? */
    static Counts place(Pair pair) {
        Change fix = pair.fix();
        Change child = pair.child();
        List<Double> distances = Features.hunkDistances(pair);
        double nearest = distances.isEmpty() ? Double.POSITIVE_INFINITY : Collections.min(distances);
        long near = distances.stream().filter(distance -> distance <= NEAR).count();
        return new Counts()
                .add("nearness", 1 / (1 + nearest / NEAR))
                .add("share of child near", Features.ratio((double) near, distances.size()))
                .add("share of fix rewritten", Math.sqrt(share(fix.added(), child.removed())))
                .add("share of fix undone", Math.sqrt(share(fix.removed(), child.added())))
                .add("share of child's files", share(child.paths(), fix.paths()));
    }

    /** Do the two changes turn on the same names, wherever they are? */
    static Counts names(Pair pair) {
        Change fix = pair.fix();
        Change child = pair.child();
        return new Counts()
                .add("same edit", cosine(fix.netNames(), child.netNames()))
                .add("same rare names", cosine(rare(fix.names()), rare(child.names())))
                .add("rare name of the fix's edit", flag(!Collections.disjoint(rare(fix.netNames()), child.names())));
    }

    /** Do the messages speak of the same thing, or one message of the other's patch? */
    static Counts wording(Pair pair) {
        Change fix = pair.fix();
        Change child = pair.child();
        Set<String> fixSubject = Change.topicalStems(fix.commit().subject());
        Set<String> childSubject = Change.topicalStems(child.commit().subject());
        return new Counts()
                .add("same words", cosine(fix.stems(), child.stems()))
                .add("same subject", cosine(fixSubject, childSubject))
                .add("fix's words in child's patch", share(fix.stems(), child.patchStems()))
                .add("child's words in fix's patch", share(child.stems(), fix.patchStems()));
    }

    /** Does the child's message say that it goes on with something, or that it starts something new? */
    static Counts cues(Pair pair) {
        String message = pair.child().message();
        String subject = pair.child().commit().subject();
        Set<String> references = found(REFERENCE, message);
        boolean sameReference =
                !Collections.disjoint(found(REFERENCE, pair.fix().message()), references);
        boolean namesFix =
                found(HASH, message).stream().anyMatch(pair.fix().commit().id()::startsWith);
        boolean movesOn =
                MOVES_ON.matcher(message).find() && !TESTS.matcher(subject).find();
        return new Counts()
                .add("continues", flag(CONTINUES.matcher(subject).find()))
                .add("moves on", flag(movesOn))
                .add("fixes too", flag(Keywords.in(message)))
                .add("names the fix or its issue", flag(sameReference || namesFix))
                .add("names another issue", flag(!sameReference && !references.isEmpty()));
    }

    /** Is one commit only tests, of what the other changes? */
    static Counts tests(Pair pair) {
        return Counts.of(
                "tests the other", Math.max(testing(pair.child(), pair.fix()), testing(pair.fix(), pair.child())));
    }

    private static double testing(Change test, Change tested) {
        List<FileChange> files = test.commit().files();
        if (files.isEmpty() || !files.stream().allMatch(FileChange::isTest)) {
            return 0;
        }
        Set<String> testNames = files.stream()
                .flatMap(file -> Words.stems(file.path()).stream())
                .collect(toSet());
        boolean forFile = tested.commit().files().stream()
                .anyMatch(file -> !file.isTest() && testNames.containsAll(Words.stems(file.baseName())));
        return Math.max(flag(forFile), share(tested.stems(), Sets.union(test.stems(), test.patchStems())));
    }

    /** How large the commits are, how far apart, and by whom. */
    static Counts context(Pair pair) {
        return new Counts()
                .add("size of fix", scale(pair.fix().commit().changedLines()))
                .add("size of child", scale(pair.child().commit().changedLines()))
                .add("hours apart", scale(Features.d1(pair)))
                .add("same author", flag(Features.isSameAuthor(pair)))
                .add("only documents", flag(onlyDocuments(pair.fix()) || onlyDocuments(pair.child())));
    }

    private static boolean onlyDocuments(Change change) {
        return change.paths().stream().allMatch(DOCUMENT.asPredicate());
    }

    /** A long name made of several words is seldom shared by chance. */
    private static Set<String> rare(Set<String> names) {
        return names.stream()
                .filter(name -> name.length() >= 8 && CodeTerms.isCodeTerm(name))
                .collect(toSet());
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).collect(toSet());
    }

    private static double cosine(Set<String> a, Set<String> b) {
        return Features.ratio(Sets.intersection(a, b).size(), Math.sqrt((double) a.size() * b.size()));
    }

    /** From 0 to 1 on a logarithmic scale, where 1,000 and more is 1. */
    private static double scale(double amount) {
        return Math.min(1, StrictMath.log1p(amount) / StrictMath.log(1000));
    }

    /** How much of one set is in another. */
    private static double share(Set<String> whole, Set<String> other) {
        return Features.ratio(Sets.intersection(whole, other).size(), whole.size());
    }

    private static double flag(boolean holds) {
        return holds ? 1 : 0;
    }
}
