package fixtrace.bert;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.link.References;
import fixtrace.link.learned.ExtraSimilarity;
import fixtrace.link.learned.Match;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.rank.Shortlist;
import fixtrace.text.Trailers;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Embeds commits and issues, by the start of the message and of the title and body.
 *
 * @param characters how much of each is read; the time taken grows in proportion
 * @param prefixed start a commit's text with "query: " and an issue's with "passage: ", as the E5 models were trained
 */
record Embeddings(String encoder, int characters, boolean prefixed) implements ExtraSimilarity {
    private static final Pattern E5 = Pattern.compile("(?i)(?<![a-z0-9])e5-(small|base|large)");

    /** The checksum of the default encoder, which a model file need not record. */
    static final String DEFAULT_CHECKSUM = "430c9dd7fe81b86c41481da2a775fc444c69fe9ca7b24c7d45f1003b8cfb9f44";

    Embeddings(String encoder, int characters) {
        this(encoder, characters, wantsPrefixes(encoder));
    }

    static boolean wantsPrefixes(String encoder) {
        return E5.matcher(encoder).find();
    }

    List<float[]> ofCommits(List<Commit> commits, Workers workers) {
        return ofQueries(commits.stream().map(commit -> Trailers.removedFrom(commit.message())), workers);
    }

    List<float[]> ofIssues(List<Issue> issues, Workers workers) {
        return ofPassages(issues.stream().map(issue -> issue.title() + ". " + issue.body()), workers);
    }

    List<float[]> ofQueries(Stream<String> texts, Workers workers) {
        return embed("query: ", texts, workers);
    }

    List<float[]> ofPassages(Stream<String> texts, Workers workers) {
        return embed("passage: ", texts, workers);
    }

    /** A name is taken to mean one model, since checking would need a download. */
    @Override
    public String checksum() {
        return Files.isDirectory(Path.of(encoder)) ? contents() : "";
    }

    @Override
    public Map<String, Object> provenance() {
        return Map.of("encoder", contents(), "prefixed", prefixed);
    }

    /** The same encoder may be given by its name or as a folder, so where those differ, the contents decide. */
    @Override
    public ExtraSimilarity asTrained(JsonNode provenance) {
        String trainedWith = provenance.at("/settings/encoder").asText();
        int trainedCharacters = provenance.at("/settings/characters").asInt();
        String recorded =
                provenance.path("encoder").asText(trainedWith.equals(Encoder.DEFAULT) ? DEFAULT_CHECKSUM : "");
        boolean nameSuffices = recorded.isEmpty() || !Files.isDirectory(Path.of(encoder));
        boolean sameEncoder = (nameSuffices && trainedWith.equals(encoder)) || recorded.equals(contents());
        if (!sameEncoder || trainedCharacters != characters) {
            throw new InputException(
                    "The linker's model was trained with the encoder " + trainedWith + " on " + trainedCharacters
                            + " characters, and would misread " + encoder + " on " + characters
                            + ". Train one with './fixtrace train linker FILE --system' and these settings, or use the linker 'bert'.");
        }
        return new Embeddings(encoder, characters, provenance.path("prefixed").asBoolean());
    }

    private String contents() {
        return Pretrained.find(encoder, new Hub(System.getenv(), Progress.SILENT))
                .checksum();
    }

    private List<float[]> embed(String prefix, Stream<String> texts, Workers workers) {
        return Encoder.load(encoder, workers.progress())
                .embed(texts.map(text -> (prefixed ? prefix : "") + start(text)).toList(), workers);
    }

    private String start(String text) {
        String plain = References.removedFrom(Ascii.truncate(text, 4 * characters, ""));
        return Ascii.truncate(CharMatcher.whitespace().trimAndCollapseFrom(plain, ' '), characters, "");
    }

    @Override
    public ToDoubleBiFunction<Commit, Issue> among(List<Shortlist<Commit, Match>> shortlists, Workers workers) {
        Stream<Match> matches = shortlists.stream().flatMap(list -> list.items().stream());
        List<Issue> issues = matches.map(Match::issue).distinct().toList();
        List<Commit> commits = Lists.transform(shortlists, Shortlist::query);
        Map<Issue, float[]> byIssue = new HashMap<>();
        Map<String, float[]> byMessage = new HashMap<>();
        Streams.forEachPair(issues.stream(), ofIssues(issues, workers).stream(), byIssue::put);
        Streams.forEachPair(
                commits.stream().map(Commit::message), ofCommits(commits, workers).stream(), byMessage::put);
        return (commit, issue) ->
                Encoder.cosine(requireNonNull(byMessage.get(commit.message())), requireNonNull(byIssue.get(issue)));
    }
}
