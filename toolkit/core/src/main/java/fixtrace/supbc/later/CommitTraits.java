package fixtrace.supbc.later;

import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Patterns;
import fixtrace.supbc.Features;
import fixtrace.text.ChangeKind;
import java.util.HashMap;
import java.util.Map;

/** What the view {@code nature} knows of a commit on its own: its size, its kind, and how its message sounds. */
final class CommitTraits {
    private static final Patterns FROZEN = new Patterns(CommitTraits.class, "frozen-traits.yaml");

    private CommitTraits() {}

    static Map<String, Double> of(Commit commit) {
        String subject = commit.subject();
        int added = commit.files().stream().mapToInt(FileChange::additions).sum();
        Map<String, Double> traits = new HashMap<>();
        traits.put("lines", (double) commit.changedLines());
        traits.put("files", (double) commit.files().size());
        traits.put("share added", Features.ratio(added, commit.changedLines()));
        traits.put(
                "kind", (double) ChangeKind.of(commit, FileChange::role, FROZEN).position());
        traits.put("speaks of a defect", has("defect", subject) + has("defect", commit.message()));
        traits.put("tidies", has("tidies", subject));
        traits.put("moves on", has("moves-on", subject));
        traits.put("continues", has("continues", subject) + has("continues", commit.message()));
        traits.put("repairs", has("repairs", commit.message()));
        traits.put("mends the build", has("build", subject));
        return traits;
    }

    private static double has(String words, String text) {
        return FROZEN.finds(words, text) ? 1 : 0;
    }
}
