package fixtrace.experiment;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import fixtrace.experiment.Claim.Evidence;
import fixtrace.experiment.TaskOutput.PairedTest;
import fixtrace.io.Columns;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** What an experiment found, as Tablesaw tables. */
public final class Result {
    private final Plan plan;
    private final List<TaskOutput> outputs;
    private final Provenance provenance;
    private final List<Score> scores;
    private final Set<Path> inputs;
    private final Supplier<List<Claim.Checked>> verdicts = Suppliers.memoize(this::checkClaims);

    Result(Plan plan, List<TaskOutput> outputs, Provenance provenance, Set<Path> inputs) {
        this.plan = plan;
        this.inputs = Set.copyOf(inputs);
        this.outputs = outputs;
        this.provenance = provenance;
        Map<List<String>, Score> byPlace = new LinkedHashMap<>();
        for (Score score : gathered(TaskOutput::scores)) {
            Score earlier = byPlace.putIfAbsent(score.placeApartFrom(""), score);
            if (earlier != null && !earlier.equals(score.on(earlier.basis()))) {
                throw new InputException("Two tasks of " + plan.name() + " give different values for " + score.words()
                        + ". Give their systems other names, or tasks of the kind classify a 'label'.");
            }
        }
        List<Score> measured = List.copyOf(byPlace.values());
        Map<Score, String> printed = new HashMap<>();
        for (Selector figure : plan.selectors("paper")) {
            printed.put(figure.one(measured), figure.source().text());
        }
        scores = List.copyOf(Lists.transform(measured, score -> score.withPaper(printed.getOrDefault(score, ""))));
    }

    public Plan plan() {
        return plan;
    }

    public Provenance provenance() {
        return provenance;
    }

    /** The user's files that it was computed from. */
    public Set<Path> inputs() {
        return inputs;
    }

    /** Every measured value. {@link #value} picks one by its words. */
    public List<Score> scores() {
        return scores;
    }

    /** The value of one score, such as {@code value("hermes f1")}. */
    public double value(String selector) {
        return Selector.of(selector).one(scores).value();
    }

    /** The experiment's first table: by default all scores, with a column per measure. */
    public Table summary() {
        return tables().stream().findFirst().orElseGet(() -> table("", "measure"));
    }

    /** The tables that the experiment asks for. */
    public List<Table> tables() {
        return sheets().stream().map(Sheet::table).toList();
    }

    /** Those tables for a writer: with their types, what a caption needs, and which values are the best. */
    public List<Sheet> sheets() {
        return plan.tables().stream().map(display -> Pivot.of(display, scores)).toList();
    }

    /** The scores that have the given words, with a column for each value of a coordinate: {@code table("f1", "split")}. */
    public Table table(String where, String across) {
        return Pivot.of(Display.of(Display.Form.TABLE, where, across), scores).table();
    }

    /** One row per prediction. Where tasks predict different things, each leaves the others' columns empty. */
    public Table predictions() {
        Table all = Table.create("predictions");
        for (TaskOutput found : outputs) {
            Table part = found.predictions().copy();
            addMissingColumns(all, part);
            addMissingColumns(part, all);
            all.append(part);
        }
        return all;
    }

    private static void addMissingColumns(Table table, Table like) {
        int rows = table.rowCount();
        like.columns().stream()
                .filter(column -> !table.containsColumn(column.name()))
                .forEach(column -> table.addColumns(column.emptyCopy(rows)));
    }

    /** The classifiers' false positives and negatives. The first call reads their commits. */
    public List<Mistake> mistakes() {
        return gathered(found -> found.mistakes().get());
    }

    /** The classifiers' predictions, as values. */
    public List<Trial<Prediction>> classified() {
        return gathered(TaskOutput::classified);
    }

    private <T> List<T> gathered(Function<TaskOutput, List<T>> part) {
        return outputs.stream().map(part).flatMap(List::stream).toList();
    }

    /** What a reader must know: the experiment's own account, the data's, and which stages ran live. */
    public List<String> notes() {
        Set<String> notes = new LinkedHashSet<>(plan.about().lines().toList());
        notes.addAll(gathered(TaskOutput::notes));
        notes.add(provenance.origins());
        return notes.stream().filter(note -> !note.isBlank()).map(Redaction::of).toList();
    }

    /** The experiment's claims, each with its verdict and evidence. */
    public List<Claim.Checked> verdicts() {
        return verdicts.get();
    }

    private List<Claim.Checked> checkClaims() {
        List<PairedTest> tests = Lists.transform(outputs, TaskOutput::test);
        PairedTest anyTask =
                (a, b) -> tests.stream().flatMap(test -> test.of(a, b).stream()).findFirst();
        return plan.claims().stream().map(claim -> claim.check(scores, anyTask)).toList();
    }

    /** The claims with their verdicts: a row for each condition, with its evidence, and one for a claim without any. */
    public Table claims() {
        List<Claim.Checked> claims = new ArrayList<>();
        List<Evidence> rows = new ArrayList<>();
        for (Claim.Checked claim : verdicts()) {
            for (Evidence row : claim.conditions().isEmpty() ? List.of(Evidence.NONE) : claim.conditions()) {
                claims.add(claim);
                rows.add(row);
            }
        }
        return new Columns<>("Claims", claims)
                .text("claim", Claim.Checked::claim)
                .text("verdict", claim -> claim.verdict().toString())
                .table()
                .concat(Evidence.sheet(rows).table())
                .addColumns(StringColumn.create("remark", Lists.transform(claims, Claim.Checked::remark)));
    }

    /** A line for each score that is outside its expected range. */
    public List<String> unexpected() {
        return plan.unexpected(scores);
    }
}
