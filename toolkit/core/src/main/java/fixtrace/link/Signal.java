package fixtrace.link;

import com.fasterxml.jackson.databind.JsonNode;
import fixtrace.work.Workers;
import java.util.List;
import java.util.Map;

/** A further similarity between a commit and the issues on its shortlist, such as that of their embeddings. */
public interface Signal {
    /** For each shortlist, a similarity per candidate. */
    List<float[]> of(List<Shortlist> shortlists, Workers workers);

    /** The checksum of any model that the signal's settings do not identify. */
    String checksum();

    /** What a model that is trained with this signal records of it. */
    Map<String, Object> provenance();

    /** The signal as a model with this provenance knows it. A model that was trained with another signal is refused. */
    Signal asTrained(JsonNode provenance);
}
