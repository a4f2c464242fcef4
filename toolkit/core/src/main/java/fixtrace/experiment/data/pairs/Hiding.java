package fixtrace.experiment.data.pairs;

import com.google.common.collect.Multimap;
import fixtrace.model.Commit;
import fixtrace.source.git.GitRepository;
import fixtrace.text.DeclarationCutter;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** What views may not see of the messages of a fix and its candidates, since the labels are made from them. */
enum Hiding {
    DECLARATIONS,

    /** Where a follow-up declares itself in its subject, the gap would give it away. So its rivals lose their messages too. */
    MESSAGES;

    String shown(String message) {
        return this == MESSAGES ? "" : DeclarationCutter.hiddenIn(message);
    }

    /** By a fix's id. Fixes with no known follow-up lose their messages as often, so that the loss says nothing either. */
    static Function<String, Hiding> of(Multimap<String, String> followUpsByFix, GitRepository repository) {
        Map<String, Boolean> inSubject = new HashMap<>();
        for (Map.Entry<String, String> pair : followUpsByFix.entries()) {
            String message = repository.changedFiles(pair.getValue()).message();
            boolean losesSubject = !DeclarationCutter.hiddenIn(message)
                    .startsWith(Commit.firstLine(message).strip());
            inSubject.merge(pair.getKey(), losesSubject, Boolean::logicalOr);
        }
        double share = inSubject.values().stream()
                .mapToInt(lost -> lost ? 1 : 0)
                .average()
                .orElseThrow();
        return fix -> inSubject.getOrDefault(fix, Math.floorMod(fix.hashCode(), 1000) < 1000 * share)
                ? MESSAGES
                : DECLARATIONS;
    }
}
