package fixtrace.supbc.later;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import fixtrace.history.FileEdit;
import fixtrace.learn.SparseVector;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.Identifiers;
import fixtrace.model.Patterns;
import fixtrace.supbc.Features;
import fixtrace.text.ChangeKind;
import fixtrace.text.DeclarationCutter;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/**
 * What a commit is compared by. It is small, since a history's commits are compared with dozens of fixes each. The lines of
 * the message that name a commit are left out, so that the ranker learns from what a follow-up does.
 *
 * @param sets the commit's terms of each field, each with the value 1
 * @param traits what it is on its own, by name
 * @param purposes its {@link Purposes}
 */
record CommitTerms(
        List<FileEdit> files, Map<Field, SparseVector> sets, Map<String, Double> traits, Map<String, Double> purposes) {
    enum Field {
        SUBJECT,
        WORDS,
        ISSUES,
        NAMES,
        EDITED_NAMES,
        MENTIONED,
        FUNCTIONS,
        PATH_WORDS,
        ADDED,
        REMOVED,
        CONTEXT
    }

    private static final Pattern ISSUE =
            Pattern.compile("(?:#|/issues/|/pull/|[?&]id=)(\\d++)|\\b[A-Z][A-Z0-9]++-\\d++");
    private static final Patterns FROZEN = new Patterns(CommitTerms.class, "frozen-traits.yaml");
    private static final int MOST_LINES = 300;
    private static final int LONGEST_LINE = 300;
    private static final int MOST_FILES = 50;

    /** A shorter line, such as {@code else} or {@code return;}, says nothing of where it came from. */
    private static final int SHORTEST_LINE = 10;

    static CommitTerms of(Commit commit) {
        String message = Trailers.removedFrom(DeclarationCutter.removedFrom(commit.message()));
        Map<Field, SparseVector.Builder> terms =
                new EnumMap<>(Maps.toMap(List.of(Field.values()), field -> new SparseVector.Builder(8)));
        BiConsumer<Field, String> add =
                (field, term) -> requireNonNull(terms.get(field)).add(SparseVector.hash(term), 1);
        Words.stems(message.lines().findFirst().orElse("")).forEach(stem -> add.accept(Field.SUBJECT, stem));
        Words.stems(message).forEach(stem -> add.accept(Field.WORDS, stem));
        ISSUE.matcher(message)
                .results()
                .forEach(issue -> add.accept(Field.ISSUES, requireNonNullElse(issue.group(1), issue.group())));
        names(message).forEach(name -> add.accept(Field.MENTIONED, name));
        commit.files().stream()
                .limit(MOST_FILES)
                .forEach(file -> Words.stems(file.baseName()).forEach(stem -> add.accept(Field.PATH_WORDS, stem)));
        addChanges(commit, add);
        Map<Field, SparseVector> sets = new EnumMap<>(Field.class);
        terms.forEach((field, builder) -> sets.put(field, builder.build().map((term, count) -> 1)));
        Commit shown = commit.withMessage(message);
        return new CommitTerms(FileEdit.of(commit), sets, traits(shown), Purposes.signsIn(shown));
    }

    private static void addChanges(Commit commit, BiConsumer<Field, String> add) {
        Object2IntOpenHashMap<String> balance = new Object2IntOpenHashMap<>();
        int left = MOST_LINES;
        for (FileChange file : commit.files()) {
            for (int i = 0; i < file.hunks().size() && left > 0; i++) {
                Hunk hunk = file.hunks().get(i);
                if (!hunk.heading().isEmpty()) {
                    add.accept(Field.FUNCTIONS, file.baseName() + " " + hunk.heading());
                }
                telling(Iterables.concat(hunk.before(), hunk.after())).forEach(line -> add.accept(Field.CONTEXT, line));
                for (String line : telling(Iterables.limit(hunk.added(), left))) {
                    add.accept(Field.ADDED, line);
                    names(line).forEach(name -> balance.addTo(name, 1));
                }
                for (String line : telling(Iterables.limit(hunk.removed(), left))) {
                    add.accept(Field.REMOVED, line);
                    names(line).forEach(name -> balance.addTo(name, -1));
                }
                left -= Math.max(hunk.added().size(), hunk.removed().size());
            }
        }
        balance.forEach((name, change) -> {
            add.accept(Field.NAMES, name);
            if (change != 0) {
                add.accept(Field.EDITED_NAMES, name);
            }
        });
    }

    private static List<String> telling(Iterable<String> lines) {
        List<String> telling = new ArrayList<>();
        for (String line : lines) {
            String code = line.strip();
            if (code.length() >= SHORTEST_LINE) {
                telling.add(Ascii.truncate(code, LONGEST_LINE, ""));
            }
        }
        return telling;
    }

    private static List<String> names(String text) {
        return Identifiers.unqualified(text).stream()
                .filter(name -> name.length() > 3)
                .toList();
    }

    /** What the view {@code nature} knows of a commit on its own: its size, its kind, and how its message sounds. */
    private static Map<String, Double> traits(Commit commit) {
        String subject = commit.subject();
        int added = commit.files().stream().mapToInt(FileChange::additions).sum();
        Map<String, Double> traits = new HashMap<>();
        traits.put("lines", (double) commit.changedLines());
        traits.put("files", (double) commit.files().size());
        traits.put("share added", Features.ratio(added, commit.changedLines()));
        traits.put(
                "kind", (double) ChangeKind.of(commit, FileChange::role, FROZEN).position());
        traits.put("speaks of a defect", has("defect", subject) + has("defect", commit.message()));
        traits.put("tidies", has("tidies", subject));
        traits.put("moves on", has("moves-on", subject));
        traits.put("continues", has("continues", subject) + has("continues", commit.message()));
        traits.put("repairs", has("repairs", commit.message()));
        traits.put("mends the build", has("build", subject));
        return traits;
    }

    private static double has(String words, String text) {
        return FROZEN.finds(words, text) ? 1 : 0;
    }

    SparseVector get(Field field) {
        return requireNonNull(sets.get(field));
    }

    int size(Field field) {
        return get(field).size();
    }

    /** The share of its terms of one field that another commit has in some field. */
    double shareIn(Field own, CommitTerms other, Field theirs) {
        return Features.ratio(get(own).dot(other.get(theirs)), size(own));
    }
}
