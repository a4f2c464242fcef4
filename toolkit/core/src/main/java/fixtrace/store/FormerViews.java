package fixtrace.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The views whose version has been raised since a release, and how what was stored with that release is still used. */
public final class FormerViews {
    /**
     * @param key the view's key in that release
     * @param settings those under which today's view gives what that one gave
     * @param defaultKey the key of today's view by default
     */
    private record Former(String key, Map<String, Object> settings, String defaultKey) {}

    private static final List<Former> ALL = List.of(
            new Former("shape@1", Map.of("use", "shape", "all-languages", false), "shape@2{all-languages=true}"));

    private FormerViews() {}

    /** How to write the view that a saved model knows by a former key. */
    public static Optional<Object> written(String key) {
        return ALL.stream()
                .filter(former -> former.key().equals(key))
                .<Object>map(Former::settings)
                .findFirst();
    }

    /** The stage as an older archive has it. An archive reruns on its own features. */
    public static Stage inOlderArchive(Stage stage) {
        String key = stage.key();
        for (Former former : ALL) {
            key = key.replace(former.defaultKey(), former.key());
        }
        return new Stage(stage.name(), key, stage.storable());
    }
}
