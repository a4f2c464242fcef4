package fixtrace.experiment.data.links;

import fixtrace.plugin.Setting;
import java.util.List;

/** Which issues a linker may search, and what it may know of them. */
public record Search(String pool, String when) {
    /** All issues; the commit's own project; that without the true issue; only the issues that some commit names. */
    public static final List<String> POOLS = List.of("corpus", "project", "absent", "linked");

    /** Everything that is known today, or only what was when the commit was written. */
    static final List<String> TIMES = List.of("looking-back", "commit-time");

    public static final Setting<String> WHEN =
            Setting.choice("when", "what is known of the issues", TIMES.toArray(String[]::new));

    @Override
    public String toString() {
        return "pool=" + pool + " when=" + when;
    }
}
