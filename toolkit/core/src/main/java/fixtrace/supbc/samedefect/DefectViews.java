package fixtrace.supbc.samedefect;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import fixtrace.learn.Counts;
import fixtrace.learn.View;
import fixtrace.model.FileChange;
import fixtrace.model.Patterns;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.supbc.Change;
import fixtrace.supbc.Features;
import fixtrace.supbc.Finder;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.text.CodeTerms;
import fixtrace.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;

/** The finder {@code fixtrace}, and the views that it adds to the paper's. They ask whether two commits work on the same defect, rather than on the same branch, and each value is from 0 to 1. docs/models.md gives the design and scores. */
public final class DefectViews implements PluginProvider {
    private static final Patterns FROZEN = new Patterns(DefectViews.class, "frozen-cues.yaml");

    /** In lines. It was set by hand, below the paper's 25. */
    private static final int NEAR = 10;

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Finder.presets(DefectViews.class);
        Collections.addAll(
                plugins,
                view("place", "How much of the child is at the lines that the fix wrote.", DefectViews::place),
                view("names", "The names that both changes turn on.", DefectViews::names),
                view("wording", "The words that the messages and patches share.", DefectViews::wording),
                view("cues", "Signs that the child continues the fix, or moves on.", DefectViews::cues),
                view("tests", "One commit only tests what the other changes.", DefectViews::tests),
                view("context", "The commits' sizes, distance in time, and author.", DefectViews::context));
        return plugins;
    }

    private static Plugin<View<?>> view(String name, String description, PairView view) {
        return Plugin.of(View.KIND, name, description, part -> view);
    }

    /** Does the child work on the very lines that the fix wrote, and on little else? */
    private static Counts place(Pair pair) {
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
    private static Counts names(Pair pair) {
        Change fix = pair.fix();
        Change child = pair.child();
        return new Counts()
                .add("same edit", cosine(fix.netNames(), child.netNames()))
                .add("same rare names", cosine(rare(fix.names()), rare(child.names())))
                .add("rare name of the fix's edit", flag(!Collections.disjoint(rare(fix.netNames()), child.names())));
    }

    /** Do the messages speak of the same thing, or one message of the other's patch? */
    private static Counts wording(Pair pair) {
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
    private static Counts cues(Pair pair) {
        String message = pair.child().message();
        String subject = pair.child().commit().subject();
        Set<String> references = found("issue", message);
        boolean sameReference = !Collections.disjoint(found("issue", pair.fix().message()), references);
        boolean namesFix = found("commit-id", message).stream()
                .anyMatch(pair.fix().commit().id()::startsWith);
        boolean movesOn = FROZEN.finds("moves-on", message) && !FROZEN.finds("tests", subject);
        return new Counts()
                .add("continues", flag(FROZEN.finds("continues", subject)))
                .add("moves on", flag(movesOn))
                .add("fixes too", flag(Keywords.in(message)))
                .add("names the fix or its issue", flag(sameReference || namesFix))
                .add("names another issue", flag(!sameReference && !references.isEmpty()));
    }

    /** Is one commit only tests, of what the other changes? */
    private static Counts tests(Pair pair) {
        return Counts.of(
                "tests the other", Math.max(testing(pair.child(), pair.fix()), testing(pair.fix(), pair.child())));
    }

    private static double testing(Change test, Change tested) {
        List<FileChange> files = test.commit().files();
        if (files.isEmpty() || !files.stream().allMatch(FileChange::isTest)) {
            return 0;
        }
        Set<String> testNames = Set.copyOf(Words.stems(String.join(" ", test.paths())));
        boolean forFile = tested.commit().files().stream()
                .anyMatch(file -> !file.isTest() && testNames.containsAll(Words.stems(file.baseName())));
        return Math.max(flag(forFile), share(tested.stems(), Sets.union(test.stems(), test.patchStems())));
    }

    /** How large the commits are, how far apart, and by whom. */
    private static Counts context(Pair pair) {
        return new Counts()
                .add("size of fix", scale(pair.fix().commit().changedLines()))
                .add("size of child", scale(pair.child().commit().changedLines()))
                .add("hours apart", scale(Features.d1(pair)))
                .add("same author", flag(Features.isSameAuthor(pair)))
                .add("only documents", flag(onlyDocuments(pair.fix()) || onlyDocuments(pair.child())));
    }

    private static boolean onlyDocuments(Change change) {
        return change.paths().stream().allMatch(path -> FROZEN.finds("document", path));
    }

    /** A long name made of several words is seldom shared by chance. */
    private static Set<String> rare(Set<String> names) {
        return Set.copyOf(Sets.filter(names, name -> name.length() >= 8 && CodeTerms.isCodeTerm(name)));
    }

    private static Set<String> found(String pattern, String text) {
        Matcher matcher = FROZEN.get(pattern).matcher(text);
        return matcher.results().map(MatchResult::group).collect(toSet());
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
