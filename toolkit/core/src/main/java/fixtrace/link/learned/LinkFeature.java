package fixtrace.link.learned;

import fixtrace.learn.FeatureIndex.ViewTerm;
import fixtrace.learn.SparseVector;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What the learned linkers read of a candidate, each in its view. X_TO_Y is a TF-IDF cosine. A model records their names in this order, and is refused if they differ. */
enum LinkFeature {
    // Merits: more is always better, and each comes with its lead over the rivals.
    /** A weighted sum of the next five. */
    TEXT_SCORE("link-score"),
    MESSAGE_TO_TITLE("link-message"),
    MESSAGE_TO_BODY("link-message"),
    PATCH_TO_BODY("link-patch"),
    CODE_TERMS("link-patch"),
    /** The issue's number is in the commit, as when a test is named after its issue. */
    NUMBER_IN_COMMIT("link-ids"),
    SUBJECT_TO_TITLE("link-message"),
    MESSAGE_TO_COMMENTS("link-message"),
    PATCH_TO_TITLE("link-patch"),
    PATCH_TO_COMMENTS("link-patch"),
    FILE_NAMES_TO_CODE_TERMS("link-patch"),
    FILE_NAMES_TO_BODY("link-patch"),
    /** The share of the title's weight that lies on words of the message. */
    TITLE_IN_MESSAGE("link-message"),
    TITLE_IN_MESSAGE_OR_PATCH("link-patch"),
    TITLE_BIGRAMS_IN_MESSAGE("link-message"),
    COMMIT_ID_IN_ISSUE("link-ids"),
    // A match holds all that are above, and the views compute the others.
    EXTRA_SIMILARITY(ExtraSimilarity.VIEW),
    /** The sum by which the shortlist is drawn. */
    TEXT_AND_DATES_SCORE("link-score"),
    OPENED_NEARBY("link-dates"),
    RESOLVED_NEARBY("link-dates"),
    // Plain facts.
    DAYS_OPEN("link-dates"),
    MINUS_DAYS_APART("link-dates"),
    DAYS_RESOLVED("link-dates"),
    WORDS("link-context"),
    FILES("link-context"),
    SHARE_RESOLVED("link-dates"),
    SHARE_IN_PROJECT("link-context");

    final String view;
    final String term = name().toLowerCase(Locale.ROOT).replace('_', ' ');
    final String leadTerm = "lead in " + term;

    LinkFeature(String view) {
        this.view = view;
    }

    boolean isMerit() {
        return compareTo(DAYS_OPEN) < 0;
    }

    /** The terms of some views by name, in the order of a model: the merits, their leads, and the facts. */
    static Map<String, ViewTerm> inOrder(Set<String> views) {
        Map<String, ViewTerm> merits = new LinkedHashMap<>();
        Map<String, ViewTerm> leadsAndFacts = new LinkedHashMap<>();
        for (LinkFeature feature : values()) {
            if (views.contains(feature.view) && feature.isMerit()) {
                merits.put(feature.term, feature.hashed(feature.term));
                leadsAndFacts.put(feature.leadTerm, feature.hashed(feature.leadTerm));
            } else if (views.contains(feature.view)) {
                leadsAndFacts.put(feature.term, feature.hashed(feature.term));
            }
        }
        merits.putAll(leadsAndFacts);
        return merits;
    }

    private ViewTerm hashed(String text) {
        return new ViewTerm(view, SparseVector.hash(text));
    }
}
