package fixtrace.learn;

import static java.util.stream.Collectors.joining;

import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import java.util.List;
import java.util.Optional;

/**
 * What a view looks at. Each kind has an interface that extends {@link View}, holds the kind as a constant, and returns it
 * from {@link View#kind()}. A dataset lists the kinds that it can serve, so a wrong pairing fails before any data is read.
 *
 * @param items what its views look at, in the plural, for messages
 * @param <V> the interface of its views
 */
public record ViewKind<V extends View<?>>(String items, Class<V> type) {
    /** The kind of a registered view with its default settings; empty for other plug-ins, and if it cannot be made without others. */
    public static Optional<ViewKind<?>> of(Plugin<?> plugin) {
        try {
            return plugin.kind().equals(View.KIND)
                    ? Optional.of(View.KIND.named(plugin.name()).get().kind())
                    : Optional.empty();
        } catch (InputException needsSettings) {
            return Optional.empty();
        }
    }

    /** Refuses the first view that is of none of the accepted kinds. The reader, such as "a scan", is named as the cause. */
    public static void require(List<ViewKind<?>> accepted, List<Part<View<?>>> views, String reader) {
        for (Part<View<?>> view : views) {
            ViewKind<?> kind = view.get().kind();
            if (!accepted.contains(kind)) {
                String offered = accepted.stream().map(ViewKind::items).collect(joining(" or "));
                throw view.error("the view '" + view.name() + "' looks at " + kind.items() + ", but " + reader
                        + " takes views of " + offered + ". Use a system without it"
                        + InputException.advice("; './fixtrace list view' shows what each view looks at.", "."));
            }
        }
    }

    public boolean includes(Part<View<?>> view) {
        return equals(view.get().kind());
    }

    /** The part's view, which must be of this kind. */
    public V of(Part<View<?>> view) {
        require(List.of(this), List.of(view), "this step");
        return type.cast(view.get());
    }
}
