package fixtrace.link;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import fixtrace.model.Commit;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import fixtrace.source.file.CsvFile;
import java.nio.file.Path;
import java.util.List;

/** Linkers by name, and the baselines among them. {@code ./fixtrace list linker} shows them all. */
public final class Linkers implements PluginProvider {
    private static final Setting<Double> K1 =
            Setting.number("k1", 1.2, 0, 100, "how slowly a repeated word stops counting");
    private static final Setting<Double> B = Setting.number("b", 0.75, 0, 1, "how much a long issue is discounted");
    private static final Setting<Path> FILE =
            new Setting<>("file", null, "a CSV file: repo, commit, issue", Value::path);

    public static Part<Linker> named(String name) {
        return Linker.KIND.named(name);
    }

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(
                Plugin.of(
                        Linker.KIND, "explicit", "Only the issues that the message names.", part -> Linkers::explicit),
                Plugin.of(Linker.KIND, "recorded", "The links that a file lists.", Linkers::recorded, FILE),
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
                        part -> Linkers::byDates));
    }

    private static List<Link> explicit(Commit commit, Pool pool) {
        return pool.certain(pool.corpus().namedBy(commit));
    }

    /** Links that someone else has made, such as HERMES's authors. */
    private static Linker recorded(Part<Linker> part) {
        ListMultimap<String, String> issues = MultimapBuilder.treeKeys(String.CASE_INSENSITIVE_ORDER)
                .arrayListValues()
                .build();
        for (CsvFile.Line line : CsvFile.read(part.get(FILE), "repo", "commit", "issue")) {
            issues.put(line.get("repo") + " " + line.get("commit"), line.get("issue"));
        }
        return (commit, pool) -> pool.certain(issues.get(commit.repo() + " " + commit.id()));
    }

    private static List<Link> byDates(Commit commit, Pool pool) {
        return pool.best(issue -> 1 + Dates.closeness(commit.time(), issue));
    }
}
