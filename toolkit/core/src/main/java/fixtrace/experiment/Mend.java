package fixtrace.experiment;

import java.util.function.Predicate;

/** A method that gives other figures than it once did. Provenance names those that its results already have. */
public enum Mend {
    TWINS(
            "commits with the same message or a cherry-pick trailer are twins, forks are one project, and no pull request's pair is trained on if it shares a commit with a tested one"),
    CALIBRATION("huge margins no longer flatten Platt scaling, other than in the paper's own stack"),

    INPUTS(
            "text is Unicode-normalised, the view shape knows more languages, and tfidf no longer erases a view of one number"),
    KEYWORDS(
            "the baseline keywords uses every list of security words, and a fix is silent only if none finds anything"),
    FOLLOW_UPS("the dataset follow-ups hides declarations from every view, and a misdated commit ends no shortlist"),
    TESTS("tests treat twins as one group under every split, and p-holm corrects within a split"),
    FOLDS(
            "AUC, average precision and found-at are measured within folds, and a test of new projects resamples projects");

    private final String change;

    Mend(String change) {
        this.change = change;
    }

    /** Whether it can have moved any of the result's figures. */
    public boolean touches(Result result) {
        Predicate<Score> twins =
                score -> !score.place().split().isEmpty() || score.measure().contains("twin");
        return switch (this) {
            case TWINS -> result.scores().stream().anyMatch(twins);
            case CALIBRATION -> result.provenance().systems().toString().contains("calibration=");
            case INPUTS -> !result.provenance().stages().isEmpty();
            case KEYWORDS ->
                result.scores().stream()
                        .map(Score::place)
                        .anyMatch(place -> place.system().equals("keywords")
                                || place.dataset().equals("advisories"));
            case FOLLOW_UPS -> result.provenance().stages().toString().contains("shortlists");
            case FOLDS -> result.scores().stream().anyMatch(Mend::isRankedOrResampledAnew);
            case TESTS ->
                result.scores().stream().anyMatch(score -> score.measure().equals("p"));
        };
    }

    private static boolean isRankedOrResampledAnew(Score score) {
        boolean ranked = score.basis().folds() > 1 && score.measure().matches("auc|ap|found-at-.*|gain");
        return ranked || score.basis().resampled() == Basis.Unit.PROJECTS;
    }

    public String change() {
        return change;
    }
}
