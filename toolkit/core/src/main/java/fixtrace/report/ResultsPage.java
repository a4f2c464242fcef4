package fixtrace.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.net.UrlEscapers;
import fixtrace.experiment.Claim;
import fixtrace.experiment.Pivot;
import fixtrace.experiment.Result;
import fixtrace.experiment.Wording;
import fixtrace.io.Resource;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** The page of a results folder: every claim with its verdict, and then each experiment's evidence. */
final class ResultsPage {
    private static final Map<Claim.Verdict, String> SIGNS = Map.of(
            Claim.Verdict.CONFIRMED, "yes", Claim.Verdict.NOT_CONFIRMED, "no", Claim.Verdict.NOT_TESTABLE_HERE, "open");

    private ResultsPage() {}

    /** What the page has of an experiment. */
    record Section(String name, String html, List<Claim.Judged> claims) {}

    /** The figures go into the page itself, so that it can be sent on its own. */
    static String section(Result result, List<Figure> figures, List<String> files) {
        String name = result.plan().name();
        String folder = Html.text(UrlEscapers.urlPathSegmentEscaper().escape(name)) + "/";
        StringBuilder html = new StringBuilder("<section id=\"" + Html.text(name) + "\">\n<h2>"
                + Html.text(result.plan().title()) + "</h2>\n");
        for (int i = 0; i < result.verdicts().size(); i++) {
            Claim.Judged judged = result.verdicts().get(i);
            html.append("<p class=\"claim\" id=\"" + anchor(name, i) + "\"><b class=\""
                    + judged.verdict().name() + "\">" + judged.verdict() + "</b> " + Html.text(judged.claim())
                    + " <small>" + Html.text(judged.evidence()) + "</small></p>\n");
        }
        for (String problem : result.unexpected()) {
            html.append(
                    "<p class=\"claim\"><b class=\"NOT_CONFIRMED\">unexpected</b> " + Html.text(problem) + "</p>\n");
        }
        List<String> about =
                result.plan().about().lines().filter(line -> !line.isBlank()).toList();
        about.forEach(paragraph -> html.append("<p>" + Html.text(paragraph) + "</p>\n"));
        for (Pivot pivot : result.pivots()) {
            String title = pivot.table().name().equals(result.plan().title())
                    ? ""
                    : pivot.table().name();
            String caption = Html.text(title) + " <small>"
                    + Html.text((Wording.sentence(pivot.subject()) + " " + pivot.method()).strip()) + "</small>";
            html.append("<div class=\"wide\">" + Html.table(pivot.table(), caption, pivot.best()) + "</div>\n");
        }
        figures.forEach(figure -> html.append(
                "<img src=\"data:image/png;base64," + Base64.getEncoder().encodeToString(Figure.encode(figure, "png"))
                        + "\" alt=\"" + Html.text(figure.title()) + "\">\n"));
        html.append("<details><summary>Data and provenance</summary>\n"
                + Html.notes(result.notes().stream()
                        .filter(note -> !about.contains(note))
                        .toList()) + "</details>\n");
        return html
                + files.stream()
                        .map(file -> "<a href=\"" + folder + file + "\">" + file + "</a>")
                        .collect(joining(" · ", "<p class=\"files\">", "</p>\n</section>\n"));
    }

    private static String anchor(String experiment, int claim) {
        return Html.text(experiment) + "-claim-" + (claim + 1);
    }

    static String of(List<Section> sections) {
        ListMultimap<String, String> byPaper =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        StringBuilder contents = new StringBuilder();
        for (Section section : sections) {
            contents.append("<a href=\"#" + Html.text(section.name()) + "\">" + Html.text(section.name()) + "</a>\n");
            for (int i = 0; i < section.claims().size(); i++) {
                Claim.Judged judged = section.claims().get(i);
                byPaper.put(
                        judged.by(),
                        "<li><b class=\"" + judged.verdict().name() + "\">" + SIGNS.get(judged.verdict())
                                + "</b> <a href=\"#" + anchor(section.name(), i) + "\">" + Html.text(judged.claim())
                                + "</a></li>\n");
            }
        }
        List<String> own = byPaper.removeAll("");
        StringBuilder papers = new StringBuilder();
        byPaper.asMap()
                .forEach((paper, claims) -> papers.append(
                        "<div><h2>" + Html.text(paper) + "</h2>\n<ul>\n" + String.join("", claims) + "</ul></div>\n"));
        String ours = own.isEmpty()
                ? ""
                : "<div class=\"ours\"><h2>Our own claims</h2>\n<ul>\n" + String.join("", own) + "</ul></div>\n";
        String claims = byPaper.isEmpty() && own.isEmpty()
                ? ""
                : "Is a claim confirmed here? <i>Open</i> means that it cannot be tested. Each leads to its evidence. ";
        return Resource.text(ResultsPage.class, "index.html")
                .replace("{{claims}}", claims)
                .replace(
                        "{{body}}",
                        "<div class=\"verdicts\">" + papers + ours + "</div>\n<nav>" + contents + "</nav>\n"
                                + sections.stream().map(Section::html).collect(joining()));
    }
}
