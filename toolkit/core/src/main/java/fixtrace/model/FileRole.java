package fixtrace.model;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** What a file is for, judged by its path. The rules improve from release to release, so a view asks {@link FileChange#role} instead. */
public enum FileRole {
    SOURCE,
    TEST,
    DOCUMENTATION,
    /** A list of dependencies with their versions, or a lock file. */
    MANIFEST,
    /** Other people's code, and code that a build wrote. */
    VENDORED,
    /** Pictures, fonts, and the settings of the project's own tools, such as {@code .github/}. */
    AUXILIARY,
    /** Configuration, data, and all else. */
    OTHER;

    private static final Function<String, FileRole> CURRENT = by(new Patterns(FileRole.class, "roles.yaml"));

    /** The role of the file at a path from the repository's root. */
    public static FileRole of(String path) {
        return CURRENT.apply(path);
    }

    /** Roles by rules in the form of {@code roles.yaml}. They are remembered, since a history has the same paths again and again. */
    static Function<String, FileRole> by(Patterns rules) {
        LoadingCache<String, FileRole> known = CacheBuilder.newBuilder()
                .maximumSize(50_000)
                .build(CacheLoader.from(
                        path -> rules.firstFound(path).map(FileRole::ofRule).orElse(OTHER)));
        return known::getUnchecked;
    }

    private static FileRole ofRule(String name) {
        return valueOf(StringUtils.substringBefore(name, " ").toUpperCase(Locale.ROOT));
    }
}
