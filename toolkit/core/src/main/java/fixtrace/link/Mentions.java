package fixtrace.link;

import fixtrace.text.IssueMention;
import fixtrace.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The issues of a corpus that a message names. Experiments use the paper's narrower {@link References} instead. */
public final class Mentions {
    private record Key(String text, boolean closing, boolean known) {}

    private final Corpus corpus;
    private final boolean oneRepository;
    private final Map<String, String> projects = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** @param oneRepository all commits come from one repository, so a lone tracker is its own, whatever the two are called */
    public Mentions(Corpus corpus, boolean oneRepository) {
        this.corpus = corpus;
        this.oneRepository = oneRepository;
        corpus.projects().forEach(project -> projects.put(project, project));
    }

    /**
     * The keys that a message names in the corpus's projects; one that the corpus lacks only if it is surely meant as an issue.
     * One after a closing word comes first, then one that the corpus has, and otherwise the earlier.
     */
    public List<String> in(String message, String repo) {
        String own = corpus.trackerOf(repo, oneRepository);
        List<Key> keys = new ArrayList<>();
        for (IssueMention mention : Message.of(message).issues()) {
            boolean isOwn = mention.project().isEmpty()
                    || (mention.number().startsWith("#") && mention.project().equalsIgnoreCase(repo));
            String project = projects.get(isOwn ? own : mention.project());
            boolean known =
                    project != null && corpus.find(project + mention.number()).isPresent();
            if (known || (project != null && mention.sure())) {
                keys.add(new Key(project + mention.number(), mention.closing(), known));
            }
        }
        keys.sort(Comparator.comparing(Key::closing).thenComparing(Key::known).reversed());
        return keys.stream().map(Key::text).distinct().toList();
    }
}
