package fixtrace.experiment.task;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import fixtrace.experiment.Findings;
import fixtrace.experiment.Score;
import fixtrace.experiment.Task;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.KnownLinks;
import fixtrace.experiment.data.LinkData;
import fixtrace.experiment.data.Search;
import fixtrace.link.Linker;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The task of finding each commit's true issue again, with all references to it removed from the message. */
final class LinkTask implements Task {
    private static final Setting<Part<KnownLinks>> LINKS =
            Setting.part("links", KnownLinks.KIND, null, "the commits and their true issues");
    private static final Setting<Value> LINKERS = Setting.free("linkers", null, "the linkers to compare");
    private static final Setting<List<String>> POOLS = Setting.choice(
                    "pools", "which issues are searched", Search.POOLS.toArray(String[]::new))
            .listed(List.of("corpus"));
    private static final Setting<List<String>> WHEN = Setting.choice(
                    "when", "what is known of the issues", Search.TIMES.toArray(String[]::new))
            .listed(List.of("looking-back"));

    private static final Setting<List<String>> SLICES = Setting.choice(
                    "slices",
                    "also measure the links that a title, number or id gives away, or the others",
                    "given-away",
                    "hard")
            .listed(List.of());
    static final Plugin<Task> PLUGIN = Plugin.of(
            Task.KIND,
            "link",
            "Measures linkers on commits whose true issue is known.",
            LinkTask::new,
            LINKS,
            LINKERS,
            POOLS,
            WHEN,
            SLICES,
            Scoring.BY_PROJECT);

    private final Part<Task> task;
    private final Map<String, Part<Linker>> linkers;

    private LinkTask(Part<Task> task) {
        this.task = task;
        this.linkers = Variants.named(task.get(LINKERS), Linker.KIND);
        linkers.values().forEach(Part::get);
    }

    @Override
    public Findings run(Workspace workspace) {
        LinkData data = task.get(LINKS).get().load(workspace);
        linkers.values().forEach(workspace::reads);
        List<Score> scores = new ArrayList<>();
        Table predictions = Table.create(
                "predictions",
                StringColumn.create("system"),
                StringColumn.create("setting"),
                StringColumn.create("repo"),
                StringColumn.create("commit"),
                StringColumn.create("issue"),
                IntColumn.create("rank"),
                DoubleColumn.create("score"),
                BooleanColumn.create("correct"));
        for (List<String> choice : Lists.cartesianProduct(task.get(WHEN), task.get(POOLS))) {
            Search search = new Search(choice.get(1), choice.get(0));
            linkers.forEach((name, linker) -> {
                Score.Place place = new Score.Place(task.get(LINKS).name(), Score.ALL, name, search.toString(), "");
                List<Ranked> rankings = Streams.zip(
                                data.truths().stream(), data.rankings(linker, search).stream(), Ranked::new)
                        .toList();
                LinkScoring scoring = new LinkScoring(linker.get().isCalibrated());
                scores.addAll(scoring.scores(place, rankings, task.get(Scoring.BY_PROJECT)));
                for (String slice : task.get(SLICES)) {
                    List<Boolean> givenAway = data.givenAway();
                    List<Ranked> some = IntStream.range(0, rankings.size())
                            .filter(i -> givenAway.get(i) == slice.equals("given-away"))
                            .mapToObj(rankings::get)
                            .toList();
                    scores.addAll(scoring.slice(place, slice, some));
                }
                rankings.forEach(ranked -> append(predictions, place, ranked));
            });
        }
        return new Findings(scores, predictions, data.notes(), Maps.transformValues(linkers, Part::plain));
    }

    /** A commit with no link keeps a row, with no issue. */
    private static void append(Table predictions, Score.Place place, Ranked ranked) {
        for (int i = 0; i < Math.max(1, ranked.links().size()); i++) {
            var row = predictions.appendRow();
            row.setString("system", place.system());
            row.setString("setting", place.setting());
            row.setString("repo", ranked.truth().repo());
            row.setString("commit", ranked.truth().commit());
            row.setBoolean("correct", ranked.rank() == i + 1);
            if (i < ranked.links().size()) {
                row.setString("issue", ranked.links().get(i).issue());
                row.setInt("rank", i + 1);
                row.setDouble("score", ranked.links().get(i).score());
            }
        }
    }
}
