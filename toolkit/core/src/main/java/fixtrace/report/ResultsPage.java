package fixtrace.report;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Streams;
import com.google.common.net.UrlEscapers;
import fixtrace.experiment.Claim;
import fixtrace.experiment.Result;
import fixtrace.experiment.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The page of a results folder: every claim with its verdict, and then each experiment's evidence. */
final class ResultsPage {
    private ResultsPage() {}

    /** What the page has of an experiment. Its HTML is as the run stored it, which may have been an earlier version's. */
    record Section(String name, String html, List<Claim.Checked> claims) {}

    record Anchored(String anchor, Claim.Checked checked) {}

    record Paper(String citation, List<Anchored> claims) {}

    /** The figures go into the page itself, so that it can be sent on its own. */
    static String section(Result result, List<Figure> figures, List<String> files) {
        String name = result.plan().name();
        String title = result.plan().title();
        List<String> about =
                result.plan().about().lines().filter(line -> !line.isBlank()).toList();
        return Templates.HTML.fill(
                "section",
                Map.of(
                        "name",
                        name,
                        "title",
                        title,
                        "claims",
                        anchored(name, result.verdicts()),
                        "unexpected",
                        result.unexpected(),
                        "about",
                        about,
                        "sheets",
                        sheets(result),
                        "figures",
                        figures,
                        "notes",
                        result.notes().stream()
                                .filter(note -> !about.contains(note))
                                .toList(),
                        "folder",
                        UrlEscapers.urlPathSegmentEscaper().escape(name),
                        "files",
                        files));
    }

    /** The same as Markdown, with the figures by their file names. */
    static String markdown(Result result, List<String> pictures) {
        return Templates.MARKDOWN.fill(
                "tables",
                Map.of(
                        "title",
                        result.plan().title(),
                        "sheets",
                        sheets(result),
                        "pictures",
                        pictures,
                        "notes",
                        result.notes(),
                        "claims",
                        result.verdicts()));
    }

    private static List<Sheet> sheets(Result result) {
        return Lists.transform(
                result.sheets(), sheet -> sheet.under(result.plan().title()));
    }

    private static List<Anchored> anchored(String experiment, List<Claim.Checked> claims) {
        return Streams.mapWithIndex(
                        claims.stream(), (claim, i) -> new Anchored(experiment + "-claim-" + (i + 1), claim))
                .toList();
    }

    static String of(List<Section> sections) {
        ListMultimap<String, Anchored> byPaper =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        for (Section section : sections) {
            anchored(section.name(), section.claims())
                    .forEach(claim -> byPaper.put(claim.checked().by(), claim));
        }
        List<Anchored> own = byPaper.removeAll("");
        List<Paper> papers = new ArrayList<>();
        byPaper.keySet().forEach(citation -> papers.add(new Paper(citation, byPaper.get(citation))));
        if (!own.isEmpty()) {
            papers.add(new Paper("", own));
        }
        return Templates.HTML.fill("index", Map.of("papers", papers, "sections", sections));
    }
}
