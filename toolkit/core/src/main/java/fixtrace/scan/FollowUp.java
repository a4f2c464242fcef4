package fixtrace.scan;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;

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
        return lacking.isEmpty()
                ? Optional.empty()
                : Optional.of(releases + (lacking.size() == 1 ? " has" : " have") + " the fix without this follow-up");
    }
}
