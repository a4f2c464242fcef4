package fixtrace.supbc.later;

/** The ways in which a later commit can be like a fix: a set of the fix's, and one of the later commit's. */
enum Likeness {
    SUBJECTS(Digest.Sort.SUBJECT, Digest.Sort.SUBJECT),
    MESSAGES(Digest.Sort.WORDS, Digest.Sort.WORDS),
    ISSUES(Digest.Sort.ISSUES, Digest.Sort.ISSUES),
    NAMES(Digest.Sort.NAMES, Digest.Sort.NAMES),
    EDITED_NAMES(Digest.Sort.EDITED_NAMES, Digest.Sort.EDITED_NAMES),
    USES_WHAT_THE_FIX_EDITED(Digest.Sort.EDITED_NAMES, Digest.Sort.NAMES),
    MENTIONS_THE_FIXS_NAMES(Digest.Sort.NAMES, Digest.Sort.MENTIONED),
    EDITS_WHAT_THE_FIX_MENTIONS(Digest.Sort.MENTIONED, Digest.Sort.NAMES),
    FUNCTIONS(Digest.Sort.FUNCTIONS, Digest.Sort.FUNCTIONS),
    FILE_NAMES(Digest.Sort.PATH_WORDS, Digest.Sort.PATH_WORDS),
    REMOVES_ADDED_LINES(Digest.Sort.ADDED, Digest.Sort.REMOVED),
    RESTORES_REMOVED_LINES(Digest.Sort.REMOVED, Digest.Sort.ADDED),
    ADDS_THE_SAME_LINES(Digest.Sort.ADDED, Digest.Sort.ADDED),
    REMOVES_THE_SAME_LINES(Digest.Sort.REMOVED, Digest.Sort.REMOVED),
    BESIDE_ADDED_LINES(Digest.Sort.ADDED, Digest.Sort.CONTEXT);

    final Digest.Sort ofFix;
    final Digest.Sort ofLater;

    Likeness(Digest.Sort ofFix, Digest.Sort ofLater) {
        this.ofFix = ofFix;
        this.ofLater = ofLater;
    }
}
