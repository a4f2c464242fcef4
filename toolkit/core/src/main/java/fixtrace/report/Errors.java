package fixtrace.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Mistake;
import fixtrace.experiment.Prediction;
import fixtrace.io.Columns;
import fixtrace.io.Resource;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;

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

    static String page(String title, List<Mistake> mistakes) {
        StringBuilder body = new StringBuilder();
        Multimaps.index(
                        mistakes,
                        mistake -> mistake.place().name() + " under "
                                + mistake.place().split() + ": " + mistake.kind() + "s")
                .asMap()
                .forEach((heading, ofAllSeeds) -> {
                    Set<Example> met = new HashSet<>();
                    List<Mistake> own = ofAllSeeds.stream()
                            .filter(mistake -> met.add(mistake.row().example()))
                            .toList();
                    body.append("<h2>" + Html.text(heading) + " (" + own.size() + ")</h2>\n");
                    Iterables.limit(own, SHOWN).forEach(mistake -> body.append(entry(mistake)));
                });
        return Resource.text(Errors.class, "errors.html")
                .replace("{{shown}}", "" + SHOWN)
                .replace("{{body}}", body)
                .replaceFirst("\\{\\{title}}", Matcher.quoteReplacement(Html.text(title)));
    }

    private static String entry(Mistake mistake) {
        Prediction said = mistake.row().result();
        String where = mistake.row().example().repo() + " "
                + Ascii.truncate(mistake.row().id(0), 10, "");
        String figures = Text.format("score %.3f, threshold %.3f", said.score(), said.threshold());
        StringBuilder html = new StringBuilder("<details><summary>" + Html.text(mistake.subject()) + " <small>"
                + Html.text(where) + ", " + figures + "</small></summary>\n");
        html.append("<p>" + Html.text(mistake.terms()) + "</p>\n");
        return html + Html.diff(mistake.diff().lines().toList()) + "</details>\n";
    }
}
