package fixtrace.model;

/** A user's mistake. The message gives the cause and the remedy, and is shown without a stack trace. */
public class InputException extends RuntimeException {
    /** A notebook's kernel prints whatever frames and causes an exception has, so there it has none. */
    private static final boolean IN_NOTEBOOK = Boolean.getBoolean("fixtrace.notebook");

    public InputException(String message) {
        super(message, null, true, !IN_NOTEBOOK);
    }

    public InputException(String message, Throwable cause) {
        super(message, IN_NOTEBOOK ? null : cause, true, !IN_NOTEBOOK);
    }

    /** What failed, the cause's own message, and the remedy. */
    public InputException(String failed, Throwable cause, String remedy) {
        this(failed + ": " + cause.getMessage() + ". " + remedy, cause);
    }

    /** Of two wordings of some advice, the one for where the user is. */
    public static String advice(String forTheCommand, String forANotebook) {
        return IN_NOTEBOOK ? forANotebook : forTheCommand;
    }
}
