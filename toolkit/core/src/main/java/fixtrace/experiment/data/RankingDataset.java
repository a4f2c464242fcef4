package fixtrace.experiment.data;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.SparseVector;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.rank.Listwise;
import fixtrace.rank.Query;
import fixtrace.rank.Rankers;
import fixtrace.rank.Shortlist;
import fixtrace.rank.ShortlistView;
import fixtrace.work.Memo;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Queries with their candidates and right answers, for the task {@code rank}. It has a row for each candidate.
 *
 * @param kind that of the views that can read its candidates
 * @param idOf what answers and results call a candidate
 * @param queries called on every run, since nothing of it is cached
 */
public record RankingDataset<Q, C>(
        String name,
        ViewKind<? extends ShortlistView<Q, C>> kind,
        Function<C, String> idOf,
        Function<Workspace, List<Query<Q, C>>> queries)
        implements Dataset {
    @Override
    public Kind<Classifier> systems() {
        return Rankers.KIND;
    }

    @Override
    public List<ViewKind<?>> views() {
        return List.of(kind);
    }

    @Override
    public Loaded load(Workspace workspace) {
        return new Candidates(List.copyOf(queries.apply(workspace)), workspace.workers());
    }

    /** A query with no candidate keeps one row, which has no features and is never trained on. So it is in a fold, and counts there. */
    private final class Candidates implements Loaded {
        private static final String NONE = "";

        private final List<Query<Q, C>> all;
        private final List<Shortlist<Q, C>> shortlists;
        private final Workers workers;
        private final List<Example> rows = new ArrayList<>();
        private final List<Example> missed = new ArrayList<>();
        private final Memo columns = new Memo();

        Candidates(List<Query<Q, C>> all, Workers workers) {
            this.all = all;
            this.shortlists = Lists.transform(all, Query::shortlist);
            this.workers = workers;
            Set<List<?>> seen = new HashSet<>();
            for (Query<Q, C> query : all) {
                List<String> ids = Lists.transform(query.shortlist().items(), idOf::apply);
                Set<String> listed = Set.copyOf(ids);
                if (!seen.add(Listwise.queryOf(query.example())) || listed.size() < ids.size()) {
                    throw new InputException("The dataset " + name + " has the query " + query.id()
                            + " twice, or one of its candidates. Give each an id of its own.");
                }
                rows.addAll(Lists.transform(ids.isEmpty() ? List.of(NONE) : ids, query::row));
                new TreeSet<>(Sets.difference(query.answers(), listed)).forEach(id -> missed.add(query.row(id)));
            }
            if (rows.stream().noneMatch(Example::label)) {
                throw new InputException("In the dataset " + name + ", no candidate is a right answer."
                        + " Check that it has queries, and that their answers are ids of candidates.");
            }
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public List<Example> examples() {
            return rows;
        }

        @Override
        public List<Example> missed() {
            return missed;
        }

        @Override
        public int[] training(Part<Classifier> system, Fold fold) {
            return Arrays.stream(fold.train())
                    .filter(row -> !rows.get(row).ids().get(1).equals(NONE))
                    .toArray();
        }

        @Override
        public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
            return systems.stream()
                    .map(system ->
                            system.get().views().stream().map(this::column).toList())
                    .toList();
        }

        private ViewColumn column(Part<View<?>> view) {
            return columns.get(view.key(), () -> {
                var prepared = kind.of(view).preparedFor(shortlists, workers);
                var measure =
                        view.blamed((Query<Q, C> query) -> query.shortlist().vectors(prepared), Query::id);
                List<Optional<SparseVector>> vectors = new ArrayList<>();
                for (var own : workers.map("measuring " + view.name(), all, measure)) {
                    vectors.addAll(own.isEmpty() ? List.of(Optional.empty()) : own);
                }
                return new ViewColumn(view.name(), vectors);
            });
        }

        @Override
        public Set<String> terms(Part<View<?>> view, Part<Classifier> system) {
            var prepared = kind.of(view).preparedFor(shortlists, workers);
            return shortlists.stream()
                    .flatMap(shortlist -> shortlist.candidates().stream())
                    .map(prepared::of)
                    .filter(Objects::nonNull)
                    .flatMap(counts -> counts.asMap().keySet().stream())
                    .collect(toSet());
        }

        @Override
        public List<Score> describe() {
            Place place = Place.of(name, "");
            return List.of(new Score(place, "queries", all.size()), new Score(place, "candidates", candidates()));
        }

        private int candidates() {
            return shortlists.stream().mapToInt(list -> list.items().size()).sum();
        }

        @Override
        public List<String> notes() {
            return List.of(Text.format(
                    "The dataset %s has %,d candidates for %,d queries. Right answers that are not on their shortlist count as missed: %,d.",
                    name, candidates(), all.size(), missed.size()));
        }
    }
}
