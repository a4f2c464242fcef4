package fixtrace.link;

import com.google.common.collect.Lists;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.text.CodeTerms;
import fixtrace.text.Words;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * FRLink (HERMES, section III-B): the larger of two TF-IDF cosines between a commit and an issue, one over their text
 * and one over their code terms.
 *
 * @param fileRelevance let a source file count only for the issues that it shares a code term with. That gives each
 *     issue a commit vector of its own, so it is applied to the hundred best issues only.
 */
public record FrLink(boolean fileRelevance) implements Linker {
    private static final int RERANKED = 100;

    /** Each thread keeps two arrays for its scores, since new ones would never be in the processor's cache. */
    private record Indexes(Index text, Index code, ThreadLocal<float[][]> scores) {}

    private record Terms(SparseVector text, SparseVector code) {}

    @Override
    public List<List<Link>> rankAll(List<Commit> commits, Function<Commit, Pool> pools, Workers workers) {
        commits.stream()
                .findFirst()
                .ifPresent(commit -> indexes(pools.apply(commit).corpus()));
        return Linker.super.rankAll(commits, pools, workers);
    }

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        Indexes indexes = indexes(pool.corpus());
        String message = References.removedFrom(commit.message());
        Counts prose = Words.count(Stream.concat(
                        Stream.of(message),
                        commit.files().stream()
                                .filter(file -> !file.isSourceToFrLink())
                                .map(FileChange::words))
                .toArray(String[]::new));
        List<SparseVector> files =
                commit.files().stream().map(file -> codeTerms(file.words())).toList();

        float[] text = indexes.text().cosines(prose.hashed(), indexes.scores().get()[0]);
        float[] code = indexes.code()
                .cosines(
                        SparseVector.sum(Stream.concat(Stream.of(codeTerms(message)), files.stream())
                                .toList()),
                        indexes.scores().get()[1]);
        if (fileRelevance) {
            for (int position : pool.top(RERANKED, issue -> Math.max(text[issue], code[issue]))) {
                SparseVector issue = terms(pool.corpus().issues().get(position)).code();
                List<SparseVector> relevant = new ArrayList<>(List.of(codeTerms(message)));
                IntStream.range(0, files.size())
                        .filter(i -> !commit.files().get(i).isSourceToFrLink()
                                || files.get(i).dot(issue) > 0)
                        .forEach(i -> relevant.add(files.get(i)));
                code[position] = (float) indexes.code()
                        .weigh(SparseVector.sum(relevant))
                        .dot(indexes.code().weigh(issue));
            }
        }
        return pool.links(text, code);
    }

    private static Indexes indexes(Corpus corpus) {
        return corpus.derived(Indexes.class, () -> {
            List<Terms> terms = corpus.map("indexing issues", FrLink::terms);
            List<Index> both = Index.ofEach(
                    List.of(Lists.transform(terms, Terms::text), Lists.transform(terms, Terms::code)),
                    false,
                    corpus.workers());
            return new Indexes(
                    both.get(0),
                    both.get(1),
                    ThreadLocal.withInitial(() -> new float[2][corpus.issues().size()]));
        });
    }

    private static Terms terms(Issue issue) {
        String text = References.removedFrom(issue.text());
        return new Terms(Words.count(text).hashed(), codeTerms(text));
    }

    private static SparseVector codeTerms(String text) {
        return CodeTerms.count(text).hashed();
    }
}
