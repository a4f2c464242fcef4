package fixtrace.scan;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.Lists;
import fixtrace.model.Commit;
import fixtrace.scan.Finding.FollowUp;
import fixtrace.text.Diffs;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code trace} says of one advisory in one repository.
 *
 * @param text the advisory's own
 * @param forge what goes before a commit's id to show it on the web; empty if that is not known
 * @param answers the likeliest commits, the best first. The best one's backports are not among them.
 * @param fix all that belongs to the best; empty if nothing fits
 * @param disagreements where Git contradicts the record
 * @param commits each commit that it names, by its id
 */
public record TracedAdvisory(
        String id,
        String text,
        String repo,
        String forge,
        Verdict verdict,
        List<Answer> answers,
        Optional<WholeFix> fix,
        List<String> disagreements,
        Map<String, Shown> commits) {

    /** How far the best answer can be trusted. */
    public enum Verdict {
        LINKED("linked by the record"),
        SURE("sure"),
        UNSURE("not sure"),
        NOTHING_FITS("nothing fits: the fix may not be in this repository");

        private final String words;

        Verdict(String words) {
            this.words = words;
        }

        @JsonValue
        public String words() {
            return words;
        }
    }

    /**
     * A commit that may be the fix.
     *
     * @param score the probability that it is; 1 if the record links it and Git bears that out
     */
    public record Answer(String commit, double score, boolean sure, List<String> evidence) {}

    /**
     * A fix with all its parts.
     *
     * @param fixedReleases the first release of each line of development that has it or a backport
     */
    public record WholeFix(
            List<String> backports, List<FollowUp> followUps, List<String> revertedBy, List<String> fixedReleases) {
        public List<String> followUpIds() {
            return Lists.transform(followUps, followUp -> followUp.judgement().child());
        }
    }

    /** A commit, to show. Its paths and the start of its diff are read only for a page. */
    public record Shown(String message, Instant time, List<String> paths, List<Diffs.Line> diff) {}

    public String subjectOf(String commit) {
        return Commit.firstLine(requireNonNull(commits.get(commit)).message());
    }
}
