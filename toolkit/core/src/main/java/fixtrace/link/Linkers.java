package fixtrace.link;

import fixtrace.model.Commit;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The built-in linkers. */
public final class Linkers implements PluginProvider {
    private static final Setting<Boolean> FILE_RELEVANCE =
            Setting.flag("file-relevance", false, "count a source file only if it shares a code term with the issue");

    private static final Setting<Double> K1 =
            Setting.number("k1", 1.2, 0, 100, "how slowly a repeated word stops counting");
    private static final Setting<Double> B = Setting.number("b", 0.75, 0, 1, "how much a long issue is discounted");
    private static final Setting<Path> FILE =
            new Setting<>("file", null, "a CSV file: repo, commit, issue", Value::path);
    public static final Setting<Optional<Path>> MODEL =
            Setting.path("model", "a model file that 'train' wrote (default: the shipped one)");

    public static Part<Linker> named(String name) {
        return Linker.KIND.named(name);
    }

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Linker.KIND, "explicit", "Only the issues that the message names.", part -> Linkers::explicit),
                Plugin.of(
                        Linker.KIND,
                        "recorded",
                        "The links that a file lists.",
                        part -> new RecordedLinks(part.get(FILE)),
                        FILE),
                Plugin.of(
                        Linker.KIND,
                        "frlink",
                        "FRLink: TF-IDF cosines of text and of code terms.",
                        part -> new FrLink(part.get(FILE_RELEVANCE)),
                        FILE_RELEVANCE),
                Plugin.of(
                        Linker.KIND,
                        "bm25",
                        "A baseline: BM25 of the message and file names against each issue.",
                        part -> new Bm25(part.get(K1), part.get(B)),
                        K1,
                        B),
                Plugin.of(
                        Linker.KIND,
                        "dates",
                        "A baseline that reads no text: issues opened or resolved near the commit.",
                        part -> (commit, pool) -> pool.best(issue -> 1 + Dates.closeness(commit.time(), issue))),
                Plugin.of(
                        Linker.KIND,
                        "fielded",
                        "A ranker learned from explicit links, over title, body, code terms, paths and dates.",
                        part -> LearnedLinker.of("fielded", part.get(MODEL), Optional.empty()),
                        MODEL));
    }

    private static List<Link> explicit(Commit commit, Pool pool) {
        return pool.corpus().namedBy(commit).stream()
                .filter(pool::contains)
                .map(key -> new Link(key, 1))
                .toList();
    }
}
