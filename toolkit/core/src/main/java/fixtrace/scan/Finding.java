package fixtrace.scan;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.hermes.FittedDetector.Reasons;
import fixtrace.text.Diffs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One of the highest-scoring commits, with all that belongs to it.
 *
 * @param issue empty if no issues were given, or none fits
 * @param revertedBy the commits that undo it or one of its backports
 * @param backports the same change on other lines of development
 * @param excerpt the start of its diff, and the lines that are reasons
 */
public record Finding(
        ScoredCommit scored,
        String message,
        Reasons reasons,
        String issue,
        String issueTitle,
        String issueHow,
        List<FollowUp> followUps,
        List<String> revertedBy,
        List<String> backports,
        List<Diffs.Line> excerpt) {
    /** The excerpt as text. */
    public List<String> diff() {
        return Lists.transform(excerpt, Diffs.Line::toString);
    }

    /** The commit, and then its backports. */
    List<String> copies() {
        return Stream.concat(Stream.of(scored.commit()), backports.stream()).toList();
    }

    public List<String> followUpIds() {
        return Lists.transform(followUps, followUp -> followUp.judgement().child());
    }

    /** The releases that have it without one of its follow-ups. */
    public List<String> incompleteIn() {
        Stream<String> lacking = followUps.stream().flatMap(followUp -> followUp.lacking().stream());
        return lacking.distinct().toList();
    }

    /**
     * A later commit that completes a finding.
     *
     * @param lacking the releases that have the finding or a backport of it, but no copy of this
     */
    public record FollowUp(Judgement judgement, List<String> lacking) {
        private static final int NAMED = 3;

        @JsonProperty(access = JsonProperty.Access.READ_ONLY)
        public Optional<String> warning() {
            String more = lacking.size() > NAMED ? " and " + (lacking.size() - NAMED) + " more" : "";
            String releases = String.join(", ", Iterables.limit(lacking, NAMED)) + more;
            String warning = releases + (lacking.size() == 1 ? " has" : " have") + " the fix without this follow-up";
            return lacking.isEmpty() ? Optional.empty() : Optional.of(warning);
        }
    }
}
