package fixtrace.text;

import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Patterns;
import java.util.function.Function;

/** What the built-in views and linkers take a file for. Stored models depend on these very rules. All else asks {@link FileRole#of}. */
public final class FrozenRoles {
    private static final Patterns FROZEN = new Patterns(FrozenRoles.class, "frozen-roles.yaml");
    private static final Function<String, FileRole> ROLES = FileRole.by(FROZEN);

    private FrozenRoles() {}

    public static FileRole of(FileChange file) {
        return ROLES.apply(file.path());
    }

    public static boolean isTest(FileChange file) {
        return FROZEN.finds("test", file.path());
    }

    public static boolean isSource(FileChange file) {
        return FROZEN.finds("source", file.path());
    }

    /** Whether FRLink, with its short list of languages, reads this file as source code rather than as a document. */
    public static boolean isSourceToFrLink(FileChange file) {
        return FROZEN.finds("source to FRLink", file.path());
    }
}
