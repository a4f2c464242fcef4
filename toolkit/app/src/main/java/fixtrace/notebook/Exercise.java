package fixtrace.notebook;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.math.DoubleMath;
import java.util.concurrent.Callable;
import jdk.jshell.JShell;
import jdk.jshell.spi.SPIResolutionException;
import org.jspecify.annotations.Nullable;

/** Checks a student's answer in a notebook. A missing or wrong answer never stops the notebook. */
public final class Exercise {
    private static @Nullable JShell shell;

    private Exercise() {}

    private static final class Unanswered extends RuntimeException {}

    /** Stands where the answer goes, whatever its type. */
    @SuppressWarnings({"DoNotCallSuggester", "TypeParameterUnusedInFormals"})
    public static <T> T todo() {
        throw new Unanswered();
    }

    /** Prints whether the test holds, and the hint if it does not. */
    public static void check(String hint, Callable<Boolean> test) {
        System.out.println(verdict(hint, test));
    }

    static String verdict(String hint, Callable<Boolean> test) {
        try {
            return test.call() ? "Solved." : "Not right yet. " + hint;
        } catch (Unanswered e) {
            return "Not solved yet.";
        } catch (SPIResolutionException e) {
            return "Not right yet: " + undefined(e) + " Check its spelling.";
        } catch (Exception | StackOverflowError e) {
            return "Not right yet: your code threw " + e + ". " + hint;
        }
    }

    /** The notebook's, which knows the names that an answer lacks. */
    public static void useShell(JShell notebook) {
        shell = notebook;
    }

    /** JShell accepts a method that uses an unknown name, and fails only when it is called. */
    private static String undefined(SPIResolutionException failure) {
        JShell notebook = requireNonNull(shell);
        return notebook.methods()
                .filter(method -> method.id().equals(Integer.toString(failure.id())))
                .map(method -> method.name() + " uses the "
                        + notebook.unresolvedDependencies(method).collect(joining(" and the "))
                        + ", which does not exist.")
                .findFirst()
                .orElse("your code uses a name that does not exist.");
    }

    /** Equal but for rounding. */
    public static boolean near(double value, double expected) {
        return DoubleMath.fuzzyEquals(value, expected, 1e-6);
    }
}
