package fixtrace.labels;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import fixtrace.advisory.Advisory;
import fixtrace.advisory.Advisory.Mention;
import fixtrace.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The commits that advisories point to, by id or by being named in a message, in whichever repository they are. */
final class Suspects {
    private static final int SHORTEST_ID = 7;

    private final Set<String> names = new HashSet<>();
    private final Set<String> requests = new HashSet<>();
    private final SetMultimap<String, String> linked = HashMultimap.create();
    private final SetMultimap<String, String> affected = HashMultimap.create();

    Suspects(List<Advisory> advisories) {
        for (Advisory advisory : advisories) {
            advisory.names.forEach(name -> names.add(name.toUpperCase(Locale.ROOT)));
            advisory.related.forEach(name -> names.add(name.toUpperCase(Locale.ROOT)));
            requests.addAll(advisory.requests);
            advisory.commitsInText.forEach(id -> linked.put(start(id), id));
            advisory.affectedCommits.forEach(id -> affected.put(start(id), id));
            for (Mention mention : advisory.mentions) {
                linked.put(start(mention.commit().id()), mention.commit().id());
            }
        }
    }

    private static String start(String id) {
        return id.substring(0, Math.min(SHORTEST_ID, id.length()));
    }

    boolean isLinked(String fullId) {
        return linked.get(start(fullId)).stream().anyMatch(fullId::startsWith);
    }

    boolean endsALinkedRequest(String repository, Message message) {
        return message.requests().stream().anyMatch(number -> requests.contains(repository + "#" + number));
    }

    boolean isCalledAffected(String fullId) {
        return affected.get(start(fullId)).stream().anyMatch(fullId::startsWith);
    }

    /** Whether a message names any advisory. Security words alone do not count, or a keyword search would look perfect. */
    boolean namesAnAdvisory(Message message) {
        return message.refersToAnAdvisory() || message.namesAnyOf(names);
    }
}
