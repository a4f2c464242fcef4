package fixtrace.learn.system;

import fixtrace.learn.Combiner;
import fixtrace.learn.Learner;
import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The combiner {@code groups}, which makes a {@link Stack} of whichever views a system has. */
record Groups(Part<Combiner> part) implements Combiner {
    private static final Setting<Value> GROUPS = Setting.free(
            "groups",
            Map.of(),
            "for each member, the views that it reads side by side; any other view gets a member of its own");
    private static final Setting<List<String>> NUMBERS = Setting.text(
                    "numbers", null, "dense views that go straight to the learner")
            .listed(List.of());
    private static final Setting<Part<Learner>> META = Setting.part(
            "learner", Learner.KIND, "trees", "makes a probability of the members' scores and the numbers");
    private static final Setting<List<String>> ADD = Setting.text(
                    "add", null, "the members whose scores are added to its log odds")
            .listed(List.of());

    static final Plugin<Combiner> PLUGIN = Plugin.of(
            Combiner.KIND,
            "groups",
            "A stack of models that each read a group of views.",
            Groups::new,
            GROUPS,
            NUMBERS,
            META,
            ADD);

    @Override
    public Learner combine(List<String> views, Learner base) {
        Set<String> known = new TreeSet<>(views);
        known.addAll(Registry.names(View.KIND));
        List<String> ungrouped = new ArrayList<>(views);
        List<String> numbers = take(part.where(NUMBERS).child(part.get(NUMBERS)), known, ungrouped);
        Map<String, List<String>> groups = new TreeMap<>();
        part.get(GROUPS).map().forEach((name, listed) -> groups.put(name, take(listed, known, ungrouped)));
        // As in View.inOrder, the user's own views come last. One that is named like a group does not join it.
        List<String> last = new ArrayList<>();
        for (String view : views) {
            boolean own = !Registry.isBuiltIn(View.KIND, view);
            String member = view;
            if (ungrouped.contains(view)) {
                while (own && (groups.containsKey(member) || numbers.contains(member))) {
                    member += " alone";
                }
                groups.computeIfAbsent(member, unused -> new ArrayList<>()).add(view);
            }
            if (own && (ungrouped.contains(view) || numbers.contains(view))) {
                last.add(member);
            }
        }
        List<String> added = new ArrayList<>();
        part.get(ADD).forEach(name -> added.add(part.where(ADD).child(name).oneOf("group to add", groups.keySet())));
        // An ablation may have taken all of a group's views away.
        groups.values().removeIf(List::isEmpty);
        added.retainAll(groups.keySet());
        Map<String, Stack.Input> inputs = new TreeMap<>();
        groups.forEach((name, group) -> inputs.put(name, new Stack.Input(name, group, base)));
        numbers.forEach(view -> inputs.put(view, new Stack.Input(view, List.of(view), null)));
        List<Stack.Input> ordered = new ArrayList<>(inputs.values());
        ordered.sort(Comparator.comparingInt(input -> last.indexOf(input.name())));
        return new Stack(ordered, part.get(META).get(), true, Optional.of(added));
    }

    /** Moves the listed views out of those that are left. */
    private static List<String> take(Value listed, Set<String> known, List<String> left) {
        List<String> taken = new ArrayList<>();
        for (Value entry : listed.list()) {
            String view = entry.oneOf("view", known);
            if (left.remove(view)) {
                taken.add(view);
            }
        }
        return taken;
    }
}
