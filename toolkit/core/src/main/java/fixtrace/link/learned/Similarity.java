package fixtrace.link.learned;

/** How a commit can resemble an issue; more is always better. Models know these by their order. X_TO_Y is a TF-IDF cosine. */
enum Similarity {
    /** The weighted sum by which the shortlist is drawn. */
    TEXT_SCORE,
    MESSAGE_TO_TITLE,
    MESSAGE_TO_BODY,
    PATCH_TO_BODY,
    CODE_TERMS,
    /** The issue's number is in the commit, as when a test is named after its issue. */
    NUMBER_IN_COMMIT,
    SUBJECT_TO_TITLE,
    MESSAGE_TO_COMMENTS,
    PATCH_TO_TITLE,
    PATCH_TO_COMMENTS,
    FILE_NAMES_TO_CODE_TERMS,
    FILE_NAMES_TO_BODY,
    /** The share of the title's weight that lies on words of the message. */
    TITLE_IN_MESSAGE,
    TITLE_IN_MESSAGE_OR_PATCH,
    TITLE_BIGRAMS_IN_MESSAGE,
    COMMIT_ID_IN_ISSUE
}
