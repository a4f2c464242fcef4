package fixtrace.source.file;

import fixtrace.io.Json;
import fixtrace.io.Resource;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Made-up commits and issues that between them touch every built-in view and linker. Changing them changes every pin. */
public final class Specimens {
    private record Written(List<CommitFile.Line> commits, List<Issue> issues) {}

    private static final Written WRITTEN =
            Uncheck.get(() -> Json.MAPPER.readValue(Resource.text(Specimens.class, "specimens.json"), Written.class));

    /** Each follows the one before it. */
    public static final List<Commit> COMMITS = WRITTEN.commits().stream()
            .map(line -> CommitFile.entry(line).commit())
            .toList();

    public static final List<Issue> ISSUES = List.copyOf(WRITTEN.issues());

    private Specimens() {}
}
