package fixtrace.learn.system;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import fixtrace.learn.Combiner;
import fixtrace.learn.Learner;
import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A system to change in code: what an entry under {@code systems} is in an experiment file. Each method returns a
 * changed copy.
 *
 * @param <S> the subclass itself
 */
public abstract class SystemBuilder<S extends SystemBuilder<S>> {
    private final Part<Classifier> part;

    protected SystemBuilder(Part<Classifier> part) {
        this.part = part;
    }

    protected abstract S copy(Part<Classifier> changed);

    public Part<Classifier> part() {
        return part;
    }

    /** Changes any setting, such as {@code with("learner.c", 2)}. */
    public S with(String setting, Object value) {
        return copy(part.with(setting, value));
    }

    /** Uses just these views: registered ones, or lambdas that it has already. */
    public S views(String... names) {
        Map<String, Object> own = new HashMap<>();
        part.find(Classifier.VIEWS).orElse(List.of()).stream()
                .filter(view -> !view.isReplayable())
                .forEach(view -> own.put(view.name(), view));
        return with(
                "views",
                Arrays.stream(names).map(name -> own.getOrDefault(name, name)).toList());
    }

    public S plus(String view) {
        return plus(View.KIND.named(view));
    }

    protected S plus(Part<View<?>> view) {
        return with("views", Lists.newArrayList(Iterables.concat(part.get(Classifier.VIEWS), List.of(view))));
    }

    public S without(String view) {
        List<Part<View<?>>> views = new ArrayList<>(part.get(Classifier.VIEWS));
        if (!views.removeIf(other -> other.name().equals(view))) {
            throw Value.of(view).unknown("view", view, Lists.transform(views, Part::name));
        }
        return with("views", views);
    }

    public S learner(Part<Learner> learner) {
        return with("learner", learner);
    }

    public S learner(Learner learner) {
        return learner(Learner.KIND.adHoc("own", learner));
    }

    /** Chooses among a setting's values by nested cross-validation, inside each training fold. */
    public S tune(String setting, Object... values) {
        Map<String, Object> axes = new LinkedHashMap<>(part.get(Classifier.TUNE).map());
        axes.put(setting, List.of(values));
        return with("tune", axes);
    }

    public S combiner(Part<Combiner> combiner) {
        return with("combiner", combiner);
    }

    public S combiner(Combiner combiner) {
        return combiner(Combiner.KIND.adHoc("own", combiner));
    }

    @Override
    public String toString() {
        return part.toString();
    }
}
