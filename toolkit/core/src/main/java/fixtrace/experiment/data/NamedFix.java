package fixtrace.experiment.data;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import fixtrace.io.Checksums;
import fixtrace.io.Resource;
import fixtrace.source.file.CsvFile;
import java.util.List;
import java.util.Optional;

/**
 * A commit that an advisory names as its fix. A commit that several advisories name is there once for each.
 *
 * @param kind {@code merge}, {@code release} if it changes only changelogs, versions and manifests, or else {@code plain}
 * @param twinOnHead for a commit that the main line lacks, the copy that the main line has; it was inferred
 * @param fixedVersions as the advisory spells them, for all its packages and release lines; often none
 */
public record NamedFix(
        String commit, String advisory, String kind, Optional<String> twinOnHead, List<String> fixedVersions) {
    private static final String FILE = "advisory-fixes.csv";

    /** Those that ship with the toolkit. */
    public static ListMultimap<String, NamedFix> byRepository() {
        var lines = Multimaps.index(CsvFile.read(NamedFix.class, FILE), line -> line.get("repo"));
        return ImmutableListMultimap.copyOf(Multimaps.transformValues(lines, NamedFix::of));
    }

    public static String checksum() {
        return Checksums.of(Resource.text(NamedFix.class, FILE));
    }

    private static NamedFix of(CsvFile.Line line) {
        return new NamedFix(
                line.get("commit"),
                line.get("advisory"),
                line.get("kind"),
                line.all("twin-on-head").stream().findFirst(),
                Splitter.on(' ').omitEmptyStrings().splitToList(line.optional("fixed")));
    }

    /** The ids of those that are neither merges nor releases, each once. */
    public static List<String> plainCommits(List<NamedFix> fixes) {
        return fixes.stream()
                .filter(fix -> fix.kind().equals("plain"))
                .map(NamedFix::commit)
                .distinct()
                .toList();
    }
}
