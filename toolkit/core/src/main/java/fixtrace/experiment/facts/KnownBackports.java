package fixtrace.experiment.facts;

import com.google.common.collect.Lists;
import fixtrace.experiment.data.NamedFix;
import fixtrace.history.History;
import fixtrace.model.Revision;
import fixtrace.text.Message;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Is a fix that the main line lacks joined to its copy there? A fix that no branch or tag reaches is in no scan, and a new clone
 * lacks it, so such fixes are a question of their own.
 */
final class KnownBackports implements Fact {
    @Override
    public List<Answer> check(History history, List<NamedFix> fixes) {
        Map<String, String> twins = new LinkedHashMap<>();
        fixes.forEach(fix -> fix.twinOnHead().ifPresent(twin -> twins.put(fix.commit(), twin)));
        List<Answer> answers = new ArrayList<>();
        twins.forEach((fix, twin) -> {
            boolean reached = !history.branches().of(fix).isEmpty()
                    || !history.tags().of(fix).isEmpty();
            String question = reached ? "backport" : "backport-unreached";
            answers.add(answer(question, OURS, fix, twin, history.backports(fix)));
            answers.add(answer(question, "trailer-or-subject", fix, twin, byTrailerOrSubject(history, fix)));
        });
        return answers;
    }

    private static Answer answer(String question, String system, String fix, String twin, List<Revision> copies) {
        List<String> ids = Lists.transform(copies, Revision::id);
        return new Answer(question, system, fix, twin, String.join(" ", ids), ids.contains(twin));
    }

    private static List<Revision> byTrailerOrSubject(History history, String id) {
        Revision fix = history.revision(id);
        BitSet ownLine = history.lineThrough(fix);
        List<String> origins = Message.of(fix.message()).pickedFrom();
        List<Revision> copies = new ArrayList<>();
        for (Revision other : history.revisions()) {
            if (other.isMerge() || ownLine.get(history.position(other))) {
                continue;
            }
            if (other.subject().equals(fix.subject())
                    || origins.stream().anyMatch(other.id()::startsWith)
                    || (other.message().contains(id.substring(0, 7))
                            && Message.of(other.message()).pickedFrom().stream().anyMatch(id::startsWith))) {
                copies.add(other);
            }
        }
        return copies;
    }
}
