package fixtrace.app.option;

import picocli.CommandLine.Option;

/** Which of a repository's commits to work on. */
public final class RangeOption {
    @Option(
            names = "--rev",
            paramLabel = "RANGE",
            description = "A revision, meaning all that it reaches, or OLD..NEW (default: HEAD).")
    private String range = "HEAD";

    public String get() {
        return range;
    }
}
