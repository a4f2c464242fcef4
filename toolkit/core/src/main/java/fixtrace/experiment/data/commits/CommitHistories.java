package fixtrace.experiment.data.commits;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.hermes.HistoryView;
import fixtrace.hermes.HistoryView.InHistory;
import fixtrace.history.History;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.learn.VectorCodec;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.model.Commit;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.store.SharedPass;
import fixtrace.store.Stage;
import fixtrace.store.StageRows;
import fixtrace.work.Memo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Shows a dataset's commits to {@link HistoryView}s, one repository at a time. */
record CommitHistories(ListedCommits source, List<String> keys, Map<String, GitRepository> clones, Memo columns) {
    /** A clone can gain commits and tags, so the cache does not keep these, and the bundle's serve only where a clone is lacking. */
    private StageRows<Optional<SparseVector>> stored(Part<View<?>> view) {
        Stage stage = Stage.of(view.name() + " counts", 1, source.checksum(), view);
        if (areAtHand()) {
            source.workspace().store().passOverBundled(stage);
        }
        return source.workspace().store().results(stage.forOneRun(), new VectorCodec());
    }

    private boolean areAtHand() {
        Workspace workspace = source.workspace();
        return workspace.loaded(
                List.of("histories at hand", source.checksum()),
                () -> !workspace.isArchive()
                        && Iterables.all(
                                byRepository().keySet(),
                                repo -> clones.containsKey(repo)
                                        || folderOf(repo).isPresent()));
    }

    /** Whether every commit's history can be asked, or the view's counts are stored. */
    boolean canShow(Part<View<?>> view) {
        return areAtHand() || stored(view).missing(keys).isEmpty();
    }

    /** Reads each history once, for all the views of histories among some views. */
    void compute(List<Part<View<?>>> views) {
        byRepository().forEach((repo, own) -> {
            SharedPass<InHistory> pass = new SharedPass<>(own);
            for (Part<View<?>> view : Iterables.filter(views, HistoryView.HISTORIES::includes)) {
                Function<InHistory, String> name =
                        it -> repo + " " + it.commit().id();
                pass.fill(stored(view), view.blamed(HistoryView.HISTORIES.of(view)::vector, name));
            }
            pass.run("asking " + repo, source.workspace().workers(), reader(repo, own), key -> true);
        });
    }

    /** Of a view that has been computed. */
    ViewColumn column(Part<View<?>> view) {
        return columns.get(
                view.key(), () -> new ViewColumn(view.name(), stored(view).get(keys)));
    }

    /** A view's counts with their terms, which the store does not keep. */
    Stream<Counts> counts(Part<View<?>> view) {
        return byRepository().entrySet().stream()
                .flatMap(repo -> repo.getValue().stream().map(reader(repo.getKey(), repo.getValue())))
                .map(HistoryView.HISTORIES.of(view)::of);
    }

    private Map<String, List<String>> byRepository() {
        return Multimaps.asMap(Multimaps.index(keys, LabelledCommit::repoOf));
    }

    /** Finds some commits of one repository by their keys. The clone is not needed until it is asked. */
    private Function<String, InHistory> reader(String repo, List<String> own) {
        Supplier<GitRepository> clone = Suppliers.memoize(() -> cloneOf(repo));
        Function<String, String> fullId = key -> clone.get().resolve(LabelledCommit.idOf(key));
        Supplier<History> history = Suppliers.memoize(() -> {
            History read = History.of(
                    clone.get(), GitRepository.ALL, own.stream().map(fullId).toList());
            source.workspace().store().used("history of " + repo, read.checksum());
            return read;
        });
        // A fetched commit has its lines, which a clone without files lacks.
        Function<String, Commit> commit = source.dataset() instanceof Advisories
                ? source::commit
                : fullId.andThen(id -> history.get().commit(id));
        return key -> new InHistory(commit.apply(key), history.get());
    }

    /** The histories that are here, by repository. */
    Map<String, GitRepository> atHand() {
        return Maps.toMap(
                Iterables.filter(byRepository().keySet(), repo -> folderOf(repo).isPresent()), this::cloneOf);
    }

    private Optional<Path> folderOf(String repo) {
        return source.dataset() instanceof Advisories advisories
                ? new FetchedCommits(source.workspace(), advisories.name()).history(repo)
                : DataFiles.clone(source.workspace().folders().clones(), repo);
    }

    private GitRepository cloneOf(String repo) {
        return requireNonNullElseGet(
                clones.get(repo),
                () -> source.workspace()
                        .repository(
                                folderOf(repo).orElseThrow(() -> noClone(repo)).toString()));
    }

    private InputException noClone(String repo) {
        String remedy =
                source.dataset() instanceof Advisories advisories ? "Run " + advisories.command() : "Clone it there";
        return new InputException("A view asks about the history of " + repo + ", which has no clone in "
                + source.workspace().folders().clones() + ". " + remedy
                + ", or set FIXTRACE_CLONES to a folder that has it.");
    }
}
