package fixtrace.model;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.List;
import java.util.regex.Pattern;

/** What a file is for, judged by its path. */
public enum FileRole {
    SOURCE,
    TEST,
    DOCUMENTATION,
    /** A list of dependencies with their versions, or a lock file. */
    MANIFEST,
    /** Other people's code, and code that a build wrote. */
    VENDORED,
    /** Configuration, data, and all else. */
    OTHER;

    private static final Pattern VENDORED_PATH = Pattern.compile(
            "(?i)(^|/)(vendor|vendored|node_modules|third.?party|3rdparty|dist|deps|godeps)/|\\.min\\.(js|css)$|\\.map$");
    private static final Pattern MANIFEST_NAME = Pattern.compile(
            "pom\\.xml|ivy\\.xml|package(-lock)?\\.json|npm-shrinkwrap\\.json|go\\.(mod|sum)|vendor\\.(mod|sum|conf|sh)|composer\\.json"
                    + "|Cargo\\.toml|Gemfile|Pipfile|pyproject\\.toml|setup\\.(py|cfg)|requirements.*\\.(txt|in)|.*\\.(lock|gemspec|gradle|gradle\\.kts)"
                    + "|pnpm-lock\\.yaml|libs\\.versions\\.toml|gradle\\.properties|Dockerfile.*");
    private static final Pattern DOCUMENT_NAME = Pattern.compile(
            "(?i)(?!cmakelists).*\\.(md|markdown|rst|txt|adoc|rdoc|apt|pod|pot?|[1-9])|(readme|changes|change.?log|news|history|release.?notes|security|authors|thanks|todo)[^.]*(\\.(xml|html|ya?ml))?");
    private static final Pattern DOCUMENT_FOLDER = Pattern.compile(
            "(?i)(^|/)(x?docs?|documentation|man|src/site|changes|changelogs?[^/]*|news|release.?notes)/");

    /** A history asks about the same paths again and again. */
    private static final LoadingCache<String, FileRole> KNOWN =
            CacheBuilder.newBuilder().maximumSize(50_000).build(CacheLoader.from(FileRole::judge));

    public static FileRole of(String path) {
        return KNOWN.getUnchecked(path);
    }

    private static FileRole judge(String path) {
        FileChange file = FileChange.of(path, path, List.of());
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (VENDORED_PATH.matcher(path).find()) {
            return VENDORED;
        }
        if (MANIFEST_NAME.matcher(name).matches()) {
            return MANIFEST;
        }
        if (file.isTest() || path.contains("testdata/")) {
            return TEST;
        }
        if (DOCUMENT_FOLDER.matcher(path).find()
                || (!file.isSource() && DOCUMENT_NAME.matcher(name).matches())) {
            return DOCUMENTATION;
        }
        return file.isSource() ? SOURCE : OTHER;
    }
}
