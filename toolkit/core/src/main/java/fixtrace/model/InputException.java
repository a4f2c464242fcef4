package fixtrace.model;

/** A user's mistake. The message gives the cause and the remedy, and is shown without a stack trace. */
public class InputException extends RuntimeException {
    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** What failed, the cause's own message, and the remedy. */
    public InputException(String failed, Throwable cause, String remedy) {
        super(failed + ": " + cause.getMessage() + ". " + remedy, cause);
    }
}
