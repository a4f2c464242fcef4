package fixtrace.trace;

import com.google.common.collect.Lists;
import fixtrace.learn.SparseVector;
import fixtrace.rank.TermIndex;
import java.util.List;
import java.util.function.Function;

/** The outlines of a history's commits, in its order, with an inverted index of each of their three texts. */
public record Outlines(List<Outline> all, TermIndex messages, TermIndex subjects, TermIndex paths) {
    public static Outlines of(List<Outline> all) {
        Function<Function<Outline, SparseVector>, TermIndex> index =
                text -> TermIndex.tfIdf(Lists.transform(all, text::apply), true);
        return new Outlines(
                all, index.apply(Outline::message), index.apply(Outline::subject), index.apply(Outline::paths));
    }
}
