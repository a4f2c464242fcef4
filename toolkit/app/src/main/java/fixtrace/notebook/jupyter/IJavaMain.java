package fixtrace.notebook.jupyter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.jshell.JShell;
import org.apache.commons.lang3.reflect.ConstructorUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;

/**
 * Starts IJava with the start-up script already run. Its own main method leaves that to the first cell, so Tab would know
 * none of our names until then. IJava is not there to compile against, hence the reflection.
 */
public final class IJavaMain {
    private static final String IJAVA = "io.github.spencerpark.ijava.";
    private static final String JUPYTER = "io.github.spencerpark.jupyter.";

    private IJavaMain() {}

    public static void main(String[] arguments) throws ReflectiveOperationException, IOException {
        Object kernel = ConstructorUtils.invokeConstructor(Class.forName(IJAVA + "JavaKernel"));
        FieldUtils.writeStaticField(Class.forName(IJAVA + "IJava"), "kernel", kernel, true);
        MethodUtils.invokeMethod(kernel, "evalRaw", "");
        Object properties = MethodUtils.invokeStaticMethod(
                Class.forName(JUPYTER + "kernel.KernelConnectionProperties"),
                "parse",
                Files.readString(Path.of(arguments[0])));
        Object connection =
                ConstructorUtils.invokeConstructor(Class.forName(JUPYTER + "channels.JupyterConnection"), properties);
        MethodUtils.invokeMethod(kernel, "becomeHandlerForConnection", connection);
        MethodUtils.invokeMethod(connection, "connect");
        MethodUtils.invokeMethod(connection, "waitUntilClose");
        System.exit(0);
    }

    public static JShell shellOf(Object kernel) throws ReflectiveOperationException {
        return (JShell) MethodUtils.invokeMethod(FieldUtils.readField(kernel, "evaluator", true), "getShell");
    }
}
