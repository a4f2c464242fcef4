package fixtrace.plugin;

import fixtrace.model.InputException;

/** An exception in a user's own part. Like bad input it is shown without our frames, but it counts as failed work. */
public final class PartFailure extends InputException {
    PartFailure(Part<?> part, String input, RuntimeException cause) {
        super(
                "The " + part.kind().name() + " " + part.name() + " failed on " + input + ": " + cause
                        + advice(place(part, cause), "") + ". Mend its code, and run it again.",
                cause);
    }

    /** The innermost line of the part's own class. */
    private static String place(Part<?> part, RuntimeException cause) {
        String own = part.get().getClass().getNestHost().getName();
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (frame.getClassName().startsWith(own)) {
                return ", at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }
}
