package fixtrace.hermes;

import fixtrace.text.DiffLine;
import java.util.List;

/**
 * What added most to a commit's score, as it stands in the commit, the heaviest first.
 *
 * @param words phrases of the message
 * @param lines changed lines
 */
public record Reasons(List<String> words, List<DiffLine> lines, List<String> files) {}
