package fixtrace.plugin;

/** A part whose output is stored beyond a build, and which can show what it makes of some fixed inputs. */
public interface Probed {
    /** Its output for those inputs, as text. */
    String probe();
}
