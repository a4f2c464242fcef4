package fixtrace.scan;

import com.google.common.collect.Lists;
import fixtrace.history.History;
import fixtrace.scan.Finding.FollowUp;
import fixtrace.text.Purpose;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * What came after some fixes: their reverts and their follow-ups.
 *
 * @param copiesOf a commit's id, and then those of its backports
 */
record Aftermath(History history, Function<String, List<String>> copiesOf, Supplements supplements) {
    /** The commits that undo a fix or one of its backports. */
    List<String> reverts(List<String> copies) {
        Set<String> reverts = new LinkedHashSet<>(supplements.reverting(copies));
        copies.forEach(copy -> history.undoneBy(copy).forEach(revert -> reverts.add(revert.id())));
        return List.copyOf(reverts);
    }

    /** A follow-up's own backports count as it. A release has half the fix only if what it lacks changes what the code does. */
    List<FollowUp> followUps(List<String> copies) {
        List<String> reverts = reverts(copies);
        List<FollowUp> followUps = new ArrayList<>();
        Set<String> met = new HashSet<>(copies);
        for (Judgement link : supplements.chain(copies.get(0))) {
            if (!met.contains(link.child())) {
                List<String> same = copiesOf.apply(link.child());
                met.addAll(same);
                boolean matters = Purpose.changesBehaviour(history.commit(link.child()));
                List<String> needing = matters ? needing(copies, same) : List.of();
                followUps.add(new FollowUp(link, history.releases().havingOnly(needing, same, reverts)));
            }
        }
        return followUps;
    }

    /** The copies of a fix that need a follow-up. One that comes only after a backport may just adapt that to its branch. */
    private List<String> needing(List<String> copies, List<String> ofFollowUp) {
        Instant original = Collections.min(Lists.transform(copies, this::committed));
        List<String> followed = copies.stream()
                .filter(copy -> ofFollowUp.stream().anyMatch(later -> leadsTo(copy, later)))
                .toList();
        return Lists.transform(followed, this::committed).contains(original) ? copies : followed;
    }

    private Instant committed(String id) {
        return history.revision(id).committed();
    }

    private boolean leadsTo(String earlier, String later) {
        return history.leadsTo(history.revision(earlier), history.revision(later));
    }
}
