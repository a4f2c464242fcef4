package fixtrace.report;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.report.ScanPage.DiffLine;
import fixtrace.scan.Trace;
import fixtrace.scan.TracedAdvisory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Traced advisories as one page, with the diffs. */
public final class TracePage {
    /** A page holds the diffs of all their answers. */
    private static final int MOST_ADVISORIES = 1000;

    /** All that the script is given. */
    record Data(List<Advisory> advisories, List<String> remarks, List<String> leftOut) {}

    record Advisory(@JsonIgnoreProperties("commits") TracedAdvisory traced, Map<String, ShownCommit> commits) {}

    record ShownCommit(String message, Instant time, List<String> paths, List<DiffLine> diff) {}

    private TracePage() {}

    /** Refuses now, rather than after the work, more than a page can hold. */
    public static void checkSize(int advisories) {
        if (advisories > MOST_ADVISORIES) {
            throw new InputException(Text.format(
                    "A page takes at most %,d advisories, not %,d. Write them as .csv or .jsonl, or give fewer.",
                    MOST_ADVISORIES, advisories));
        }
    }

    public static String of(Trace trace, List<String> leftOut) {
        List<Advisory> advisories = new ArrayList<>();
        for (TracedAdvisory traced : trace.advisories()) {
            advisories.add(new Advisory(
                    traced,
                    Maps.transformValues(
                            traced.commits(),
                            it -> new ShownCommit(
                                    it.message(), it.time(), it.paths(), DiffLine.all(it.diff(), List.of())))));
        }
        return ScriptPage.of(
                "trace",
                List.of("trace.js"),
                new Data(advisories, trace.remarks(), Lists.transform(leftOut, Redaction::of)));
    }
}
