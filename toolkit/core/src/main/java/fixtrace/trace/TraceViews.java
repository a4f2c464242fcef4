package fixtrace.trace;

import fixtrace.learn.View;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.rank.Rankers;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The views of an advisory's candidate commits, and the rankers that are made of them. docs/tracing.md gives their scores. */
public final class TraceViews implements PluginProvider {
    /** Ours, and then the baselines. */
    public static final List<String> RANKERS = List.of("tracer", "trace-rule", "trace-bm25", "trace-cosine");

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Rankers.presets(TraceViews.class);
        Collections.addAll(
                plugins,
                view(
                        "trace-message",
                        "How alike the message, and the merge above it, are to the advisory.",
                        WordViews::message),
                view(
                        "trace-paths",
                        "The same for the paths, and whether the advisory names a changed file.",
                        WordViews::paths),
                view(
                        "trace-patch",
                        "The same for the changed lines, their functions, tests and release notes.",
                        WordViews::patch),
                view(
                        "trace-flaw",
                        "Whether the commit has the words with which that kind of flaw is fixed.",
                        WordViews::flaw),
                view("trace-ids", "Whether it names the advisory, or shares an issue with what does.", PlaceViews::ids),
                view(
                        "trace-releases",
                        "Whether it is new in a fixed release, or in the next after an affected one.",
                        PlaceViews::releases),
                view("trace-dates", "The days from the commit to the advisory's dates.", PlaceViews::dates),
                view("trace-shape", "Its size, its kinds of file, and what its subject calls it.", PlaceViews::shape),
                view(
                        "trace-cosine",
                        "Baseline: the TF-IDF cosine of the message.",
                        it -> it.counts.add("cosine", it.commit.likeness.message())),
                view("trace-bm25", "Baseline: the BM25 score of the message.", TraceViews::bm25),
                view(
                        "trace-rule",
                        "Baseline: the advisory's id, then the fixed release, then the message's cosine.",
                        TraceViews::rule));
        return plugins;
    }

    private static Plugin<View<?>> view(String name, String description, Consumer<Measurements> measure) {
        TraceView view = candidate -> {
            Measurements measurements = new Measurements(candidate);
            measure.accept(measurements);
            return measurements.counts;
        };
        return Plugin.of(View.KIND, name, description, part -> view);
    }

    private static void bm25(Measurements it) {
        float[] scores =
                it.once("bm25", unused -> it.search.index.bm25.get().dots(it.search.words.map((term, count) -> 1)));
        it.add("bm25", scores[it.search.history().position(it.commit.revision())] / 16);
    }

    private static void rule(Measurements it) {
        it.counts
                .add("named", PlaceViews.isNamed(it.search, it.commit.marks) ? 4 : 0)
                .add("in release", PlaceViews.inAny(it.search.fixedIn, it.commit) ? 2 : 0)
                .add("cosine", it.commit.likeness.message());
    }
}
