package fixtrace.scan;

/**
 * What a finder says of a commit and a later one.
 *
 * @param reverts the later commit undoes the first. No revert is supplementary, whatever its score.
 */
public record Judgement(
        String fix,
        String fixSubject,
        String child,
        String childSubject,
        double score,
        boolean supplementary,
        boolean reverts,
        String evidence) {}
