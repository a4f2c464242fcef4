package fixtrace.link.learned;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.link.Corpus;
import fixtrace.link.CosineIndex;
import fixtrace.link.References;
import fixtrace.model.Identifiers;
import fixtrace.model.Issue;
import fixtrace.text.Words;
import java.util.List;
import java.util.Locale;

/** An index for each field of a corpus's issues. */
record FieldIndexes(
        CosineIndex title,
        CosineIndex body,
        CosineIndex comments,
        CosineIndex code,
        ListMultimap<String, Integer> byNumber) {
    static FieldIndexes of(Corpus corpus) {
        return corpus.derived(FieldIndexes.class, () -> {
            List<CosineIndex> fields = CosineIndex.ofEach(corpus, FieldIndexes::fields, 4, true);
            ListMultimap<String, Integer> byNumber = ArrayListMultimap.create();
            corpus.issues().forEach(issue -> byNumber.put(issue.number(), corpus.position(issue.key())));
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
            if (name.length() > 3 && Words.isCodeTerm(name)) {
                names.add(name.toLowerCase(Locale.ROOT), 1);
            }
        }
        return names.hashed();
    }
}
