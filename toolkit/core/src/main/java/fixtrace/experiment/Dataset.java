package fixtrace.experiment;

import fixtrace.io.Checksums;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Rows;
import fixtrace.learn.Split;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Stage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Labelled rows, and the way to their features. To bring your own, see {@code LabelledCommits} and {@code LabelledPairs}. */
public interface Dataset {
    Kind<Dataset> KIND = new Kind<>("dataset");

    /** The kind of system that works on it. */
    Kind<Classifier> systems();

    /** The kinds of view that it can compute for its rows. */
    List<ViewKind<?>> views();

    /** Refuses a system that has a view of another kind. It reads no data. */
    default void check(Part<Classifier> system) {
        ViewKind.require(views(), system.get().views(), "a " + systems().name() + " on this dataset");
    }

    Loaded load(Workspace workspace);

    /** A dataset in one workspace. Rows are known by their position in {@link #examples()}. */
    interface Loaded {
        String name();

        /** Identifies the contents. Override it if features are computed from more than the rows' ids. */
        default Stage identity() {
            return Stage.of(name(), 1, Checksums.of(examples().toString()));
        }

        List<Example> examples();

        /** Where each query has a shortlist: the right answers that are on none. They are no rows, and count as missed. */
        default List<Example> missed() {
            return List.of();
        }

        /** The clones that the rows are read from, by the rows' names for them. Their histories tell which repositories are the same. */
        default Map<String, GitRepository> clones() {
            return Map.of();
        }

        /** For each system, a column per view. Systems that use a view alike get the very same column. */
        List<List<ViewColumn>> columns(List<Part<Classifier>> systems);

        /** The rows that the splits cut into folds. */
        default int[] evaluated(Part<Classifier> system) {
            return IntStream.range(0, examples().size()).toArray();
        }

        /** The rows that a system learns from in a fold. */
        default int[] training(Part<Classifier> system, Fold fold) {
            return fold.train();
        }

        /** Some rows with a system's views, to fit it outside an experiment. Inner folds keep the rows with the same {@code group} together. */
        default Rows rows(Part<Classifier> system, int[] positions, Function<Example, ?> group) {
            return Rows.of(examples(), Split.groupsBy(examples(), group), 1, positions)
                    .with(columns(List.of(system)).get(0));
        }

        /** A row's commit, if it is one and is at hand. */
        default Optional<Commit> commit(Example row) {
            return Optional.empty();
        }

        /** The terms behind a view's hashes, from the source data. */
        default Set<String> terms(Part<View<?>> view, Part<Classifier> system) {
            throw new InputException(
                    "The views of " + name() + " are measurements, not words. Rank them with the task rank-features.");
        }

        /** Counts that describe the data. */
        List<Score> describe();

        /** What a reader must know of the data. */
        List<String> notes();
    }
}
