package fixtrace.learn.system;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.learn.Combiner;
import fixtrace.learn.Learner;
import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Setting;
import fixtrace.plugin.Value;
import java.util.ArrayList;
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
        Set<String> known = new TreeSet<>(Lists.newArrayList(Iterables.concat(views, Registry.names(View.KIND))));
        List<String> ungrouped = new ArrayList<>(views);
        List<String> numbers = take(part.where(NUMBERS).child(part.get(NUMBERS)), known, ungrouped);
        Map<String, List<String>> groups = new TreeMap<>();
        part.get(GROUPS).map().forEach((name, listed) -> groups.put(name, take(listed, known, ungrouped)));
        // As in View.inOrder, the user's own views come last. One that is named like a group does not join it.
        List<String> own = new ArrayList<>();
        for (String view : views) {
            boolean builtIn = Registry.isBuiltIn(View.KIND, view);
            String member = view;
            if (ungrouped.contains(view)) {
                while (!builtIn && (groups.containsKey(member) || numbers.contains(member))) {
                    member += " alone";
                }
                groups.merge(member, List.of(view), (listed, one) -> Lists.newArrayList(Iterables.concat(listed, one)));
            }
            if (!builtIn && (ungrouped.contains(view) || numbers.contains(view))) {
                own.add(member);
            }
        }
        List<String> added = new ArrayList<>();
        part.get(ADD).forEach(name -> added.add(part.where(ADD).child(name).oneOf("group to add", groups.keySet())));
        // An ablation may have taken all of a group's views away.
        groups.values().removeIf(List::isEmpty);
        added.retainAll(groups.keySet());
        Set<String> named = new TreeSet<>(groups.keySet());
        named.addAll(numbers);
        own.forEach(named::remove);
        List<Stack.Input> inputs = new ArrayList<>();
        for (String name : Iterables.concat(named, own)) {
            inputs.add(
                    numbers.contains(name)
                            ? new Stack.Input(name, List.of(name), Optional.empty())
                            : new Stack.Input(name, requireNonNull(groups.get(name)), Optional.of(base)));
        }
        return new Stack(inputs, part.get(META).get(), true, Optional.of(added));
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
