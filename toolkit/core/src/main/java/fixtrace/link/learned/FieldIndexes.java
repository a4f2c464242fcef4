package fixtrace.link.learned;

import static java.util.stream.Collectors.groupingBy;

import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.link.Corpus;
import fixtrace.link.CosineIndex;
import fixtrace.link.References;
import fixtrace.model.Identifiers;
import fixtrace.model.Issue;
import fixtrace.text.CodeTerms;
import fixtrace.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** An index for each field of a corpus's issues. */
record FieldIndexes(
        CosineIndex title,
        CosineIndex body,
        CosineIndex comments,
        CosineIndex code,
        Map<String, List<Integer>> byNumber) {

    static FieldIndexes of(Corpus corpus) {
        return corpus.derived(FieldIndexes.class, () -> {
            List<CosineIndex> fields = CosineIndex.ofEach(corpus, FieldIndexes::fields, 4, true);
            Map<String, List<Integer>> byNumber = IntStream.range(
                            0, corpus.issues().size())
                    .boxed()
                    .collect(groupingBy(i -> corpus.issues().get(i).number()));
            return new FieldIndexes(fields.get(0), fields.get(1), fields.get(2), fields.get(3), byNumber);
        });
    }

    private static List<SparseVector> fields(Issue issue) {
        String title = References.removedFrom(issue.title());
        String body = title + "\n" + References.removedFrom(issue.body());
        String comments = References.removedFrom(String.join("\n", issue.comments()));
        return List.of(words(title), words(body), words(comments), names(body + "\n" + comments));
    }

    static SparseVector words(String text) {
        return Words.count(text).hashed();
    }

    /** Code terms left whole, such as {@code readBuffer}: far rarer than their stems. */
    static SparseVector names(String text) {
        Counts names = new Counts();
        for (String name : Identifiers.unqualified(text)) {
            if (name.length() > 3 && CodeTerms.isCodeTerm(name)) {
                names.add(name.toLowerCase(Locale.ROOT), 1);
            }
        }
        return names.hashed();
    }
}
