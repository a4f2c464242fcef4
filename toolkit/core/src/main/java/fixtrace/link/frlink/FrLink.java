package fixtrace.link.frlink;

import fixtrace.learn.SparseVector;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.link.References;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.rank.TermIndex;
import fixtrace.text.CodeTerms;
import fixtrace.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * FRLink (HERMES, section III-B): the larger of two TF-IDF cosines between a commit and an issue, one over their text and one over
 * their code terms.
 *
 * @param fileRelevance let a source file count only for the issues that it shares a code term with
 */
record FrLink(boolean fileRelevance) implements Linker {
    /** File relevance gives each issue a commit vector of its own, so it is applied to this many best issues only. */
    private static final int RERANKED = 100;

    private record Indexes(TermIndex text, TermIndex code) {}

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        Indexes indexes = indexes(pool.corpus());
        float[] text = indexes.text().cosines(textFeatures(commit));
        float[] code = indexes.code().cosines(codeFeatures(commit, file -> true));
        if (fileRelevance) {
            float[] first = larger(text.clone(), code);
            for (int issue : pool.top(RERANKED, at -> first[at] > 0 ? first[at] : Double.NaN)) {
                code[issue] = relevantCodeCosine(commit, pool.corpus().issues().get(issue), indexes.code());
            }
        }
        float[] similarity = larger(text, code);
        return pool.links(issue -> similarity[issue]);
    }

    /** Raises each of the first cosines to the second where that is larger, and returns them. */
    private static float[] larger(float[] cosines, float[] others) {
        for (int issue = 0; issue < cosines.length; issue++) {
            cosines[issue] = Math.max(cosines[issue], others[issue]);
        }
        return cosines;
    }

    /** The words of the message, and of the changed files that are no source code. */
    private static SparseVector textFeatures(Commit commit) {
        List<String> texts = new ArrayList<>(List.of(References.removedFrom(commit.message())));
        for (FileChange file : commit.files()) {
            if (!file.isSourceToFrLink()) {
                texts.add(file.words());
            }
        }
        return Words.count(texts.toArray(String[]::new)).hashed();
    }

    /** The code terms of the message, and of the changed files that count. */
    private static SparseVector codeFeatures(Commit commit, Predicate<FileChange> counts) {
        List<SparseVector> parts = new ArrayList<>(List.of(codeTerms(References.removedFrom(commit.message()))));
        commit.files().stream().filter(counts).forEach(file -> parts.add(codeTerms(file.words())));
        return SparseVector.sum(parts);
    }

    private static float relevantCodeCosine(Commit commit, Issue issue, TermIndex index) {
        SparseVector issueTerms = codeTerms(References.removedFrom(issue.text()));
        Predicate<FileChange> relevant =
                file -> !file.isSourceToFrLink() || codeTerms(file.words()).dot(issueTerms) > 0;
        return (float) index.weigh(codeFeatures(commit, relevant)).dot(index.weigh(issueTerms));
    }

    private static SparseVector codeTerms(String text) {
        return CodeTerms.count(text).hashed();
    }

    @Override
    public void prepare(Corpus corpus) {
        indexes(corpus);
    }

    private static Indexes indexes(Corpus corpus) {
        return corpus.derived(Indexes.class, () -> {
            List<TermIndex> both = corpus.tfIdf(FrLink::textAndCode, 2, false);
            return new Indexes(both.get(0), both.get(1));
        });
    }

    private static List<SparseVector> textAndCode(Issue issue) {
        String text = References.removedFrom(issue.text());
        return List.of(Words.count(text).hashed(), codeTerms(text));
    }

    /** The linker {@code frlink}. */
    public static final class Provider implements PluginProvider {
        private static final Setting<Boolean> FILE_RELEVANCE = Setting.flag(
                "file-relevance", false, "count a source file only if it shares a code term with the issue");

        @Override
        public List<Plugin<?>> plugins() {
            String about = "FRLink: TF-IDF cosines of text and of code terms.";
            return List.of(Plugin.of(
                    Linker.KIND, "frlink", about, part -> new FrLink(part.get(FILE_RELEVANCE)), FILE_RELEVANCE));
        }
    }
}
