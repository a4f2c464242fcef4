package fixtrace.link;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.model.Identifiers;
import fixtrace.text.CodeTerms;
import fixtrace.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** An index for each field of a corpus's issues. */
record Fields(Index title, Index body, Index comments, Index code, Map<String, List<Integer>> byNumber) {
    private record Terms(SparseVector title, SparseVector body, SparseVector comments, SparseVector code) {}

    static Fields of(Corpus corpus) {
        return corpus.derived(Fields.class, () -> {
            List<Terms> terms = corpus.map("indexing issues", issue -> {
                String title = References.removedFrom(issue.title());
                String body = title + "\n" + References.removedFrom(issue.body());
                String comments = References.removedFrom(String.join("\n", issue.comments()));
                return new Terms(words(title), words(body), words(comments), names(body + "\n" + comments));
            });
            List<Index> fields = Index.ofEach(
                    List.of(
                            Lists.transform(terms, Terms::title),
                            Lists.transform(terms, Terms::body),
                            Lists.transform(terms, Terms::comments),
                            Lists.transform(terms, Terms::code)),
                    true,
                    corpus.workers());
            return new Fields(
                    fields.get(0),
                    fields.get(1),
                    fields.get(2),
                    fields.get(3),
                    IntStream.range(0, terms.size())
                            .boxed()
                            .collect(groupingBy(
                                    position -> corpus.issues().get(position).number())));
        });
    }

    static SparseVector words(String text) {
        return Words.count(text).hashed();
    }

    /** Code terms left whole, such as {@code readBuffer}: far rarer than their stems. */
    static SparseVector names(String text) {
        Counts names = new Counts();
        Identifiers.forEach(
                text,
                qualified -> Splitter.on(CharMatcher.anyOf(".:"))
                        .split(qualified)
                        .forEach(name -> {
                            if (name.length() > 3 && CodeTerms.isCodeTerm(name)) {
                                names.add(name.toLowerCase(Locale.ROOT), 1);
                            }
                        }));
        return names.hashed();
    }
}
