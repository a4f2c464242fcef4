package fixtrace.link.learned;

import com.fasterxml.jackson.databind.JsonNode;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.rank.Shortlist;
import fixtrace.work.Workers;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** A view of one further similarity between a commit and an issue, that of their embeddings, which needs a model of its own. */
public interface ExtraSimilarity extends LinkView {
    String VIEW = "link-embedding";

    /** The similarity of the commits and issues of some shortlists. */
    ToDoubleBiFunction<Commit, Issue> among(List<Shortlist<Commit, Match>> shortlists, Workers workers);

    /** The checksum of any model that its settings do not identify. */
    String checksum();

    /** What a model that is trained with it records of it. */
    Map<String, Object> provenance();

    /** The form in which a model with this provenance was trained on it. A model of another similarity is refused. */
    ExtraSimilarity asTrained(JsonNode provenance);

    @Override
    default LinkView preparedFor(List<Shortlist<Commit, Match>> shortlists, Workers workers) {
        ToDoubleBiFunction<Commit, Issue> similarity = among(shortlists, workers);
        return it -> LinkViews.addWithLead(
                new Counts(),
                LinkFeature.EXTRA_SIMILARITY,
                it,
                match -> similarity.applyAsDouble(it.query(), match.issue()));
    }

    @Override
    default @Nullable Counts of(Shortlist.Candidate<Commit, Match> it) {
        return it.once(VIEW, () -> preparedFor(List.of(it.shortlist()), Workers.standard()))
                .of(it);
    }
}
