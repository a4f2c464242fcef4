package fixtrace.supbc.later;

import static fixtrace.supbc.Features.ratio;
import static fixtrace.supbc.later.CommitTerms.Field.EDITED_NAMES;
import static fixtrace.supbc.later.CommitTerms.Field.NAMES;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.model.Patterns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;

/** The view {@code purpose}: signs that a commit is for something else than a defect. */
final class Purposes {
    private static final Patterns FROZEN = new Patterns(Purposes.class, "frozen-purpose.yaml");
    private static final List<String> WORD_LISTS = List.of(
            "cosmetic",
            "restructures",
            "releases",
            "tests",
            "reviewed",
            "instead",
            "guards",
            "undoes",
            "mends",
            "polishes");

    private static final int MOST_LINES = 50;
    private static final int LONGEST_LINE = 200;

    static Counts of(Candidate it) {
        CommitTerms later = it.item.terms();
        CommitTerms fix = it.query.terms();
        Counts counts = Counts.of("names that it edits", later.size(EDITED_NAMES))
                .add("fix names that it edits", fix.size(EDITED_NAMES))
                .add("size against the fix", ratio(later.size(NAMES), fix.size(NAMES)));
        later.purposes().forEach(counts::add);
        fix.purposes().forEach((name, value) -> counts.add("fix " + name, value));
        return counts;
    }

    /** Those of one commit, on its own. */
    static Map<String, Double> signsIn(Commit commit) {
        Map<String, Double> signs = new HashMap<>();
        for (String words : WORD_LISTS) {
            signs.put("says " + words, FROZEN.finds(words, commit.subject()) ? 1.0 : 0);
        }
        int source = 0;
        int tests = 0;
        int layout = 0;
        int hunks = 0;
        int conditions = 0;
        for (FileChange file : commit.files()) {
            int lines = file.additions() + file.deletions();
            source += file.role() == FileRole.SOURCE ? lines : 0;
            tests += file.role() == FileRole.TEST ? lines : 0;
            layout += file.changesNothingBut(Purposes::packed) ? lines : 0;
            hunks += file.hunks().size();
            for (Hunk hunk : file.role() == FileRole.SOURCE ? file.hunks() : List.<Hunk>of()) {
                conditions += conditionsIn(hunk.added()) - conditionsIn(hunk.removed());
            }
        }
        signs.put("source lines", (double) source);
        signs.put("share in tests", ratio(tests, commit.changedLines()));
        signs.put("share of layout", ratio(layout, commit.changedLines()));
        signs.put("hunks", (double) hunks);
        signs.put("length of subject", (double) commit.subject().length());
        signs.put(
                "length of message", (double) packed(List.of(commit.message())).length());
        signs.put("conditions gained", (double) conditions);
        return signs;
    }

    private static int conditionsIn(List<String> lines) {
        int conditions = 0;
        for (String line : Iterables.limit(lines, MOST_LINES)) {
            conditions += (int) FROZEN.get("condition")
                    .matcher(Ascii.truncate(line, LONGEST_LINE, ""))
                    .results()
                    .count();
        }
        return conditions;
    }

    private static String packed(List<String> lines) {
        return CharMatcher.whitespace().removeFrom(String.join("", lines));
    }

    /** The part of the project that a subject starts with; empty if it names none. */
    static String area(String subject) {
        Matcher area = FROZEN.get("area").matcher(subject);
        return area.find() ? area.group() : "";
    }
}
