package fixtrace.learn.system;

import com.google.common.collect.Lists;
import fixtrace.io.Checksums;
import fixtrace.learn.Model;
import fixtrace.learn.View;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Value;
import fixtrace.store.Code;
import fixtrace.store.FormerViews;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A system's fitted model, with the views that it reads: what a model file holds.
 *
 * @param settings each view as it is written in an experiment file
 * @param keys each view's key, which shows whether the view has changed since
 * @param fingerprints for each view, a checksum of what its key cannot show; a file need not have them
 */
public record SavedSystem(
        List<Object> settings, List<String> keys, @Nullable List<String> fingerprints, Model model) {
    public static SavedSystem of(List<Part<View<?>>> views, Model model) {
        List<Object> settings = Lists.transform(views, view -> Redaction.ofAll(view.plain()));
        List<String> keys = Lists.transform(views, view -> Redaction.of(view.key()));
        return new SavedSystem(
                settings, keys, views.stream().map(SavedSystem::fingerprint).toList(), model);
    }

    public List<Part<View<?>>> views() {
        List<Part<View<?>>> views = new ArrayList<>();
        for (int i = 0; i < settings.size(); i++) {
            Optional<Object> former = FormerViews.written(keys.get(i));
            Part<View<?>> view = View.KIND.read(Value.of(former.orElse(settings.get(i))));
            boolean sameKey = former.isPresent() || Redaction.of(view.key()).equals(Redaction.of(keys.get(i)));
            if (!sameKey || (fingerprints != null && !fingerprint(view).equals(fingerprints.get(i)))) {
                throw new InputException("The view '" + view.name()
                        + "', or a file that it reads, has changed since the model was trained. Train it again.");
            }
            views.add(view);
        }
        return views;
    }

    /** The files that the view names, and its code if that is not the toolkit's, which {@link Pins} watches. */
    private static String fingerprint(Part<View<?>> view) {
        return Checksums.of(Checksums.ofTrees(view.files())
                + (view.isBuiltIn() ? "" : Code.checksum(view.get().getClass())));
    }
}
