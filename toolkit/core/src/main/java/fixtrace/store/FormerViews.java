package fixtrace.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The views that were replaced or given a new version since a release, and how what was stored with that release is still used. */
public final class FormerViews {
    /**
     * @param key the view's key in that release
     * @param settings those under which today's view gives what that one gave
     * @param defaultKey the key of today's view by default
     */
    private record Former(String key, Map<String, Object> settings, String defaultKey) {}

    private static final List<Former> ALL = List.of(
            new Former("shape@1", Map.of("use", "shape", "all-languages", false), "shape@2{all-languages=true}"),
            // The view of the system keywords.
            new Former("security-words@1", Map.of("use", "security-words"), "word-lists@1"));

    private FormerViews() {}

    /** How to write the view that a saved model knows by a former key. */
    public static Optional<Object> written(String key) {
        return ALL.stream().filter(former -> former.key.equals(key)).findFirst().map(Former::settings);
    }

    /** The stage as an older archive has it. An archive reruns on its own features. */
    public static Stage inOlderArchive(Stage stage) {
        String name = stage.name();
        String key = stage.key();
        for (Former former : ALL) {
            name = name.replace(viewOf(former.defaultKey()), viewOf(former.key()));
            key = key.replace(former.defaultKey(), former.key());
        }
        return new Stage(name, key, stage.storable());
    }

    private static String viewOf(String key) {
        return key.substring(0, key.indexOf('@'));
    }
}
