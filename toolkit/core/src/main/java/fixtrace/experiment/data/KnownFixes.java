package fixtrace.experiment.data;

import com.google.common.collect.Multimaps;
import fixtrace.experiment.Workspace;
import fixtrace.io.Checksums;
import fixtrace.io.Resource;
import fixtrace.source.file.CsvFile;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The known fixes of whole histories: rows of repo, rev and commit. Those that ship also have their advisory and source. */
public final class KnownFixes {
    private static final String OWN = "scan/known-fixes.csv";
    private static final String SHIPPED = "known-fixes.csv";

    private KnownFixes() {}

    /** Those of the source data if it has any, and otherwise those that ship with the toolkit. */
    public static Map<String, List<CsvFile.Line>> byRepository(Workspace workspace) {
        List<CsvFile.Line> known;
        if (workspace.hasSource(OWN)) {
            known = CsvFile.read(workspace.source(OWN).file(), "repo", "rev", "commit");
        } else {
            known = CsvFile.read(KnownFixes.class, SHIPPED);
            workspace.store().used("known fixes", Checksums.of(Resource.text(KnownFixes.class, SHIPPED)));
        }
        return new TreeMap<>(Multimaps.asMap(Multimaps.index(known, line -> line.get("repo"))));
    }
}
