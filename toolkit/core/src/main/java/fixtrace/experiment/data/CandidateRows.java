package fixtrace.experiment.data;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.io.Text;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.SparseVector;
import fixtrace.learn.system.Classifier;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.rank.Listwise;
import fixtrace.rank.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** A row for each candidate of some queries. A query with none keeps one row, which has no features and is never trained on. So it is in a fold, and counts there. */
public abstract class CandidateRows implements Dataset.Loaded {
    private static final String NONE = "";

    private final String name;
    private final int queries;
    private final int candidates;
    private final List<Example> rows = new ArrayList<>();
    private final List<Example> missed = new ArrayList<>();

    protected <Q, C> CandidateRows(String name, List<Query<Q, C>> all, Function<C, String> idOf) {
        this.name = name;
        this.queries = all.size();
        this.candidates =
                all.stream().mapToInt(query -> query.shortlist().items().size()).sum();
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

    /** A query's part of a column, given a vector for each of its candidates. */
    protected static List<Optional<SparseVector>> padded(List<Optional<SparseVector>> vectors) {
        return vectors.isEmpty() ? List.of(Optional.empty()) : vectors;
    }

    @Override
    public List<Score> describe() {
        Place place = Place.of(name, "");
        return List.of(new Score(place, "queries", queries), new Score(place, "candidates", candidates));
    }

    @Override
    public List<String> notes() {
        return List.of(Text.format(
                "The dataset %s has %,d candidates for %,d queries. Right answers that are not on their shortlist count as missed: %,d.",
                name, candidates, queries, missed.size()));
    }
}
