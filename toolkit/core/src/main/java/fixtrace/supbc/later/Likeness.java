package fixtrace.supbc.later;

import com.google.common.base.Suppliers;
import fixtrace.learn.SparseVector;
import fixtrace.rank.Rivals;
import fixtrace.rank.Shortlist;
import fixtrace.supbc.Features;
import fixtrace.supbc.later.Candidate.Fix;
import fixtrace.supbc.later.Candidate.LaterCommit;
import fixtrace.supbc.later.CommitTerms.Field;
import java.util.List;
import java.util.function.Supplier;

/** The ways in which a later commit can be like a fix: a set of the fix's, and one of the later commit's. */
enum Likeness {
    SUBJECTS(Field.SUBJECT, Field.SUBJECT),
    MESSAGES(Field.WORDS, Field.WORDS),
    ISSUES(Field.ISSUES, Field.ISSUES),
    MENTIONS_THE_FIXS_NAMES(Field.NAMES, Field.MENTIONED),
    EDITS_WHAT_THE_FIX_MENTIONS(Field.MENTIONED, Field.NAMES),
    NAMES(Field.NAMES, Field.NAMES),
    EDITED_NAMES(Field.EDITED_NAMES, Field.EDITED_NAMES),
    USES_WHAT_THE_FIX_EDITED(Field.EDITED_NAMES, Field.NAMES),
    FUNCTIONS(Field.FUNCTIONS, Field.FUNCTIONS),
    FILE_NAMES(Field.PATH_WORDS, Field.PATH_WORDS),
    REMOVES_ADDED_LINES(Field.ADDED, Field.REMOVED),
    RESTORES_REMOVED_LINES(Field.REMOVED, Field.ADDED),
    ADDS_THE_SAME_LINES(Field.ADDED, Field.ADDED),
    REMOVES_THE_SAME_LINES(Field.REMOVED, Field.REMOVED),
    BESIDE_ADDED_LINES(Field.ADDED, Field.CONTEXT);

    static final List<Likeness> IN_MESSAGES =
            List.of(SUBJECTS, MESSAGES, ISSUES, MENTIONS_THE_FIXS_NAMES, EDITS_WHAT_THE_FIX_MENTIONS);
    static final List<Likeness> IN_NAMES =
            List.of(NAMES, EDITED_NAMES, USES_WHAT_THE_FIX_EDITED, FUNCTIONS, FILE_NAMES);
    static final List<Likeness> IN_LINES = List.of(
            REMOVES_ADDED_LINES,
            RESTORES_REMOVED_LINES,
            ADDS_THE_SAME_LINES,
            REMOVES_THE_SAME_LINES,
            BESIDE_ADDED_LINES);

    private final Field ofFix;
    private final Field ofLater;

    Likeness(Field ofFix, Field ofLater) {
        this.ofFix = ofFix;
        this.ofLater = ofLater;
    }

    /** How many terms the two commits share. */
    int shared(Fix fix, LaterCommit later) {
        return (int) fix.terms().get(ofFix).dot(later.terms().get(ofLater));
    }

    /** For each of a candidate's rivals: the weight of the shared terms, over the geometric mean of the two sets' sizes. */
    Rivals rivalsOf(Shortlist.Candidate<Fix, LaterCommit> candidate) {
        Supplier<SparseVector> weights = Suppliers.memoize(() -> weights(candidate.shortlist()));
        return candidate.rivals(name(), later -> {
            SparseVector terms = later.terms().get(ofLater);
            return Features.ratio(
                    weights.get().dot(terms), Math.sqrt((double) weights.get().size() * terms.size()));
        });
    }

    /** The fix's terms, each weighed by how few candidates have it. What many share with the fix says little about any. */
    private SparseVector weights(Shortlist<Fix, LaterCommit> shortlist) {
        return shortlist.query().terms().get(ofFix).map((term, one) -> {
            int having = 0;
            for (LaterCommit later : shortlist.items()) {
                having += (int) later.terms().get(ofLater).get(term);
            }
            return StrictMath.log((shortlist.items().size() + 2.0) / (having + 1));
        });
    }
}
