package fixtrace.plugin;

import java.util.List;

/** Supplies plug-ins. List implementations in {@code META-INF/services/fixtrace.plugin.PluginProvider}. */
public interface PluginProvider {
    List<Plugin<?>> plugins();

    /**
     * Return true to keep what your views and linkers compute from one run to the next. That is a promise that they read
     * nothing but their input, their settings and the files that their {@link Setting#path} settings name.
     */
    default boolean isCacheable() {
        return false;
    }

    /** The records of which its learners' models are made, each with a {@code JsonTypeName}. No other class is ever made from a model file. */
    default List<Class<?>> savedTypes() {
        return List.of();
    }
}
