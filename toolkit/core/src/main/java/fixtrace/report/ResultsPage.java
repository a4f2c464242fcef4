package fixtrace.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.net.UrlEscapers;
import fixtrace.experiment.Claim;
import fixtrace.experiment.Mistake;
import fixtrace.experiment.Place;
import fixtrace.experiment.Result;
import fixtrace.experiment.Sheet;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.report.Templates.DiffLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The pages of a results folder: every claim with its verdict, then each experiment's evidence, and apart from these its errors. */
final class ResultsPage {
    /** Of each kind and system, the page shows this many. */
    private static final int ERRORS_SHOWN = 25;

    /** What the page has of an experiment. Its HTML is as the run stored it, which may have been an earlier version's. */
    record Section(String name, String html, List<Claim.Checked> claims) {}

    record Anchored(String anchor, Claim.Checked checked) {}

    record Paper(String citation, List<Anchored> claims) {}

    /** The figures go into the page itself, so that it can be sent on its own. */
    static String section(Result result, List<Figure> figures, List<String> files) {
        String name = result.plan().name();
        List<String> about =
                result.plan().about().lines().filter(line -> !line.isBlank()).toList();
        Map<String, Object> values = new HashMap<>(Map.of("result", result, "figures", figures, "files", files));
        values.put("claims", anchored(name, result.verdicts()));
        values.put("about", about);
        values.put("sheets", sheets(result));
        values.put("notes", Iterables.filter(result.notes(), note -> !about.contains(note)));
        values.put("folder", UrlEscapers.urlPathSegmentEscaper().escape(name));
        return Templates.HTML.fill("section", values);
    }

    /** The same as Markdown, with the figures by their file names. */
    static String markdown(Result result, List<String> pictures) {
        return Templates.MARKDOWN.fill(
                "tables", Map.of("result", result, "sheets", sheets(result), "pictures", pictures));
    }

    private static List<Sheet> sheets(Result result) {
        return Lists.transform(
                result.sheets(), sheet -> sheet.under(result.plan().title()));
    }

    private static List<Anchored> anchored(String experiment, List<Claim.Checked> claims) {
        List<Anchored> anchored = new ArrayList<>();
        claims.forEach(claim -> anchored.add(new Anchored(experiment + "-claim-" + (anchored.size() + 1), claim)));
        return anchored;
    }

    static String of(List<Section> sections) {
        List<Anchored> claims = new ArrayList<>();
        sections.forEach(section -> claims.addAll(anchored(section.name(), section.claims())));
        List<Paper> papers = new ArrayList<>();
        Multimaps.asMap(Multimaps.index(claims, claim -> claim.checked().by()))
                .forEach((citation, own) -> papers.add(new Paper(citation, own)));
        papers.sort(Comparator.comparing(paper -> paper.citation().isEmpty())); // our own claims come last
        return Templates.HTML.fill("index", Map.of("papers", papers, "sections", sections));
    }

    /** What the page has of one kind of error of one system. */
    record Errors(Place place, String kind, int count, List<Entry> entries) {}

    record Entry(Mistake mistake, String commit, String score, String threshold, List<DiffLine> lines) {}

    /** The false positives and negatives. A row that is wrong under several seeds is listed once. */
    static String errors(String title, List<Mistake> mistakes) {
        List<Errors> groups = new ArrayList<>();
        var byKind = Multimaps.index(mistakes, mistake -> List.of(mistake.place(), mistake.kind()));
        for (var ofAllSeeds : byKind.asMap().values()) {
            Set<Example> met = new HashSet<>();
            List<Mistake> own = new ArrayList<>(ofAllSeeds);
            own.removeIf(mistake -> !met.add(mistake.row().example()));
            List<Entry> shown =
                    own.stream().limit(ERRORS_SHOWN).map(ResultsPage::entry).toList();
            groups.add(new Errors(own.get(0).place(), own.get(0).kind(), own.size(), shown));
        }
        return Templates.HTML.fill("errors", Map.of("title", title, "shown", ERRORS_SHOWN, "groups", groups));
    }

    private static Entry entry(Mistake mistake) {
        String commit = Ascii.truncate(mistake.row().id(0), 10, "");
        String score = Text.format("%.3f", mistake.row().result().score());
        String threshold = Text.format("%.3f", mistake.row().result().threshold());
        List<DiffLine> lines = mistake.diff().lines().map(DiffLine::of).toList();
        return new Entry(mistake, commit, score, threshold, lines);
    }
}
