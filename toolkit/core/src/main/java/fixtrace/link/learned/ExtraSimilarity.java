package fixtrace.link.learned;

import com.fasterxml.jackson.databind.JsonNode;
import fixtrace.work.Workers;
import java.util.List;
import java.util.Map;

/** A further similarity between a commit and the issues on its shortlist, such as that of their embeddings. */
public interface ExtraSimilarity {
    /** For each shortlist, a similarity per candidate. */
    List<float[]> of(List<Shortlist> shortlists, Workers workers);

    /** The checksum of any model that its settings do not identify. */
    String checksum();

    /** What a model that is trained with it records of it. */
    Map<String, Object> provenance();

    /** The form in which a model with this provenance was trained on it. A model of another similarity is refused. */
    ExtraSimilarity asTrained(JsonNode provenance);
}
