package fixtrace.experiment.data;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.learn.View;
import fixtrace.learn.ViewColumn;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.rank.Listwise;
import fixtrace.rank.Query;
import fixtrace.rank.Shortlist;
import fixtrace.work.Memo;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** A {@link RankingDataset} in one workspace. */
public final class RankingData<Q, C> implements Dataset.Loaded {
    private final RankingDataset<Q, C> dataset;
    private final Workers workers;
    private final List<Query<Q, C>> queries;
    private final List<Shortlist<Q, C>> shortlists;
    private final List<Example> rows = new ArrayList<>();
    private final List<Integer> firstRows = new ArrayList<>();
    private final Memo columns = new Memo();

    RankingData(RankingDataset<Q, C> dataset, Workspace workspace) {
        this.dataset = dataset;
        this.workers = workspace.workers();
        this.queries = List.copyOf(dataset.queries().apply(workspace));
        this.shortlists = Lists.transform(queries, Query::shortlist);
        Set<List<?>> seen = new HashSet<>();
        for (Query<Q, C> query : queries) {
            List<Example> own = query.rows(dataset.idOf());
            if (!seen.add(Listwise.queryOf(query.example())) || Set.copyOf(own).size() < own.size()) {
                throw new InputException("The dataset " + name() + " has the query "
                        + query.example().ids().get(0)
                        + " twice, or one of its candidates. Give each an id of its own.");
            }
            firstRows.add(rows.size());
            rows.addAll(own);
        }
        firstRows.add(rows.size());
        if (rows.stream().noneMatch(Example::label)) {
            throw new InputException(
                    "In the dataset " + name()
                            + ", no candidate is a right answer. Check that it has queries, and that their answers are ids of candidates.");
        }
    }

    /** The queries as splits see them. */
    public List<Example> queries() {
        return Lists.transform(queries, Query::example);
    }

    /** The rows of the candidates of the query at a position. */
    public IntStream rowsOf(int query) {
        return IntStream.range(firstRows.get(query), firstRows.get(query + 1));
    }

    @Override
    public String name() {
        return dataset.name();
    }

    @Override
    public List<Example> examples() {
        return rows;
    }

    @Override
    public List<List<ViewColumn>> columns(List<Part<Classifier>> systems) {
        return systems.stream()
                .map(system -> system.get().views().stream().map(this::column).toList())
                .toList();
    }

    private ViewColumn column(Part<View<?>> view) {
        return columns.get(view.key(), () -> {
            var prepared = dataset.kind().of(view).preparedFor(shortlists, workers);
            var measure = view.blamed(
                    (Query<Q, C> query) -> query.shortlist().vectors(prepared),
                    query -> query.example().ids().get(0));
            var vectors = workers.map("measuring " + view.name(), queries, measure);
            return new ViewColumn(
                    view.name(), vectors.stream().flatMap(List::stream).toList());
        });
    }

    @Override
    public Set<String> terms(Part<View<?>> view, Part<Classifier> system) {
        var prepared = dataset.kind().of(view).preparedFor(shortlists, workers);
        return shortlists.stream()
                .flatMap(shortlist -> shortlist.candidates().stream())
                .map(prepared::of)
                .filter(Objects::nonNull)
                .flatMap(counts -> counts.asMap().keySet().stream())
                .collect(toSet());
    }

    @Override
    public List<Score> describe() {
        Place place = Place.of(name(), "");
        return List.of(new Score(place, "queries", queries.size()), new Score(place, "candidates", rows.size()));
    }

    @Override
    public List<String> notes() {
        long answered = queries().stream().filter(Example::label).count();
        long shortlisted = rows.stream()
                .filter(Example::label)
                .map(Listwise::queryOf)
                .distinct()
                .count();
        return List.of(Text.format(
                "The dataset %s has %,d candidates for %,d queries. Of the %,d that have a right answer, %,d lack it on their shortlist, and count as missed.",
                name(), rows.size(), queries.size(), answered, answered - shortlisted));
    }
}
