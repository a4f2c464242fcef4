package fixtrace.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Mistake;
import fixtrace.experiment.Place;
import fixtrace.io.Columns;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.report.Templates.DiffLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The false positives and negatives of a result, as a table and as a page. */
final class Errors {
    /** Of each kind and system, the page shows this many. */
    private static final int SHOWN = 25;

    private Errors() {}

    static Columns<Mistake> columns(List<Mistake> mistakes) {
        return new Columns<>("Errors", mistakes)
                .text("system", mistake -> mistake.place().name())
                .text("split", mistake -> mistake.place().split())
                .integer("seed", mistake -> mistake.row().seed())
                .text("error", Mistake::kind)
                .text("repo", mistake -> mistake.row().example().repo())
                .text(
                        "commit",
                        mistake -> String.join(" ", mistake.row().example().ids()))
                .text("subject", Mistake::subject)
                .number("score", mistake -> mistake.row().result().score())
                .number("threshold", mistake -> mistake.row().result().threshold())
                .text("terms", Mistake::terms);
    }

    /** What the page has of one kind of error of one system. */
    record Group(Place place, String kind, int count, List<Entry> entries) {}

    record Entry(Mistake mistake, String commit, String score, String threshold, List<DiffLine> lines) {}

    static String page(String title, List<Mistake> mistakes) {
        List<Group> groups = new ArrayList<>();
        for (var ofAllSeeds : Multimaps.index(mistakes, mistake -> List.of(mistake.place(), mistake.kind()))
                .asMap()
                .values()) {
            Set<Example> met = new HashSet<>();
            List<Mistake> own = ofAllSeeds.stream()
                    .filter(mistake -> met.add(mistake.row().example()))
                    .toList();
            List<Entry> shown = own.stream().limit(SHOWN).map(Errors::entry).toList();
            groups.add(new Group(own.get(0).place(), own.get(0).kind(), own.size(), shown));
        }
        return Templates.HTML.fill("errors", Map.of("title", title, "shown", SHOWN, "groups", groups));
    }

    private static Entry entry(Mistake mistake) {
        return new Entry(
                mistake,
                Ascii.truncate(mistake.row().id(0), 10, ""),
                Text.format("%.3f", mistake.row().result().score()),
                Text.format("%.3f", mistake.row().result().threshold()),
                mistake.diff().lines().map(DiffLine::of).toList());
    }
}
