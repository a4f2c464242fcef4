package fixtrace.experiment.data;

import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a dataset says of its commits besides their labels.
 *
 * @param tags for each tag, the keys of the commits that have it
 * @param projects the project of those repositories for which the user has named one
 * @param notes what a reader must know
 */
record Annotations(Map<String, Set<String>> tags, Map<String, String> projects, List<String> notes) {
    static final Annotations NONE = new Annotations(Map.of(), Map.of(), List.of());

    static final Setting<Value> PROJECTS = new Setting<>(
            "projects",
            Map.of(),
            "repositories that are one project, as in {shop: [acme/shop, acme/shop-lts]}",
            value -> {
                value.map().values().forEach(repos -> repos.list().forEach(Value::text));
                return value;
            });

    /** With the projects of the setting {@link #PROJECTS}, which may name only the given repositories. */
    Annotations with(Value setting, Collection<String> repos) {
        Map<String, String> all = new HashMap<>(projects);
        setting.map().forEach((project, members) -> {
            for (Value member : members.list()) {
                String earlier = all.put(member.oneOf("repository", repos), project);
                if (earlier != null && !earlier.equalsIgnoreCase(project)) {
                    throw member.error(
                            member.text() + " is in the projects " + earlier + " and " + project + ". Keep it in one.");
                }
            }
        });
        return new Annotations(tags, all, notes);
    }
}
