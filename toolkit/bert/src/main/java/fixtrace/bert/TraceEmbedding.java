package fixtrace.bert;

import fixtrace.learn.Counts;
import fixtrace.rank.Rivals;
import fixtrace.rank.Shortlist;
import fixtrace.rank.Shortlist.Candidate;
import fixtrace.text.Trailers;
import fixtrace.trace.CandidateCommit;
import fixtrace.trace.Search;
import fixtrace.trace.TraceView;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.util.List;
import java.util.stream.Stream;

/** The cosine of the embeddings of an advisory's text and of a commit's message, with its lead over the rivals. */
record TraceEmbedding(Embeddings embeddings) implements TraceView {
    /** It fills the encoder's cache, many texts at a time. */
    @Override
    public TraceView preparedFor(List<Shortlist<Search, CandidateCommit>> shortlists, Workers workers) {
        embeddings.ofQueries(
                shortlists.stream().map(list -> list.query().advisory().text()), workers);
        embeddings.ofPassages(
                shortlists.stream().flatMap(list -> list.items().stream()).map(TraceEmbedding::message), workers);
        return this;
    }

    @Override
    public Counts of(Candidate<Search, CandidateCommit> it) {
        Workers alone = new Workers(1, Progress.SILENT);
        float[] advisory = it.once(
                "embedded advisory",
                () -> embeddings
                        .ofQueries(Stream.of(it.query().advisory().text()), alone)
                        .get(0));
        Rivals rivals = it.rivals(
                "embedding",
                commit -> Encoder.cosine(
                        advisory,
                        embeddings.ofPassages(Stream.of(message(commit)), alone).get(0)));
        return Counts.of("cosine", rivals.merit(it.position())).add("lead", rivals.lead(it.position()));
    }

    private static String message(CandidateCommit commit) {
        return Trailers.removedFrom(commit.revision().message());
    }
}
