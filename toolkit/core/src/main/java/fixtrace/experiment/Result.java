package fixtrace.experiment;

import com.google.common.base.Suppliers;
import fixtrace.model.InputException;
import fixtrace.plugin.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** What an experiment found, as Tablesaw tables. */
public final class Result {
    private final Plan plan;
    private final List<Findings> findings;
    private final Provenance provenance;
    private final List<Score> scores;
    private final Set<Path> inputs;
    private final Supplier<List<Claim.Judged>> verdicts = Suppliers.memoize(this::judge);

    Result(Plan plan, List<Findings> findings, Provenance provenance, Set<Path> inputs) {
        this.plan = plan;
        this.inputs = Set.copyOf(inputs);
        this.findings = findings;
        this.provenance = provenance;
        List<Score> measured = findings.stream()
                .flatMap(found -> found.scores().stream())
                .distinct()
                .toList();
        Set<List<String>> places = new HashSet<>();
        for (Score score : measured) {
            if (!places.add(score.placeApartFrom(""))) {
                throw new InputException("Two tasks of " + plan.name() + " give different values for " + score.words()
                        + ". Give their systems other names, or tasks of the kind classify a 'label'.");
            }
        }
        Map<Score, String> printed = new HashMap<>();
        plan.paper()
                .forEach(figure ->
                        printed.put(figure.one(measured), figure.source().text()));
        this.scores = measured.stream()
                .map(score -> score.withPaper(printed.getOrDefault(score, "")))
                .toList();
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

    public List<Score> scores() {
        return scores;
    }

    /** The value of one score, such as {@code value("hermes f1")}. */
    public double value(String selector) {
        return Selector.of(selector, Value.of(selector)).one(scores).value();
    }

    /** The experiment's first table: by default all scores, with a column per measure. */
    public Table summary() {
        return tables().stream().findFirst().orElseGet(() -> table("", "measure"));
    }

    /** The tables that the experiment asks for. */
    public List<Table> tables() {
        return plan.displays().stream()
                .filter(display -> display.form() == Display.Form.TABLE)
                .map(display -> Pivot.of(display, scores))
                .toList();
    }

    /** The scores that have the given words, with a column for each value of a coordinate: {@code table("f1", "split")}. */
    public Table table(String where, String across) {
        return Pivot.of(Display.of(Display.Form.TABLE, where, across), scores);
    }

    /** One row per prediction. Where tasks predict different things, each leaves the others' columns empty. */
    public Table predictions() {
        if (findings.size() == 1) {
            return findings.get(0).predictions().copy();
        }
        Table all = Table.create("predictions");
        for (Findings found : findings) {
            Table part = found.predictions();
            int before = all.rowCount();
            part.columns().stream()
                    .filter(column -> !all.containsColumn(column.name()))
                    .forEach(column -> all.addColumns(column.emptyCopy(before)));
            for (var column : all.columns()) {
                boolean present = part.containsColumn(column.name());
                for (int row = 0; row < part.rowCount(); row++) {
                    if (present) {
                        column.appendObj(part.column(column.name()).get(row));
                    } else {
                        column.appendMissing();
                    }
                }
            }
        }
        return all;
    }

    /** What a reader must know: the experiment's own account, the data's, and which stages ran live. */
    public List<String> notes() {
        return Stream.of(
                        plan.about().lines(),
                        findings.stream().flatMap(found -> found.notes().stream()),
                        Stream.of(provenance.origins()))
                .flatMap(notes -> notes)
                .filter(note -> !note.isBlank())
                .distinct()
                .toList();
    }

    public List<Claim.Judged> verdicts() {
        return verdicts.get();
    }

    private List<Claim.Judged> judge() {
        PairedTest anyTask = (a, b) -> findings.stream()
                .flatMap(found -> found.test().of(a, b).stream())
                .findFirst();
        return plan.claims().stream().map(claim -> claim.judge(scores, anyTask)).toList();
    }

    /** The claims, each with its verdict and evidence. */
    public Table claims() {
        List<Claim.Judged> verdicts = verdicts();
        return Table.create(
                "Claims",
                StringColumn.create("claim", verdicts.stream().map(Claim.Judged::claim)),
                StringColumn.create(
                        "verdict",
                        verdicts.stream().map(judged -> judged.verdict().toString())),
                StringColumn.create("evidence", verdicts.stream().map(Claim.Judged::evidence)));
    }

    public List<Expectation.Checked> checks() {
        return plan.expectations().stream()
                .map(expectation -> expectation.check(scores))
                .toList();
    }

    /** A line for each score that is outside its expected range. */
    public List<String> unexpected() {
        return checks().stream()
                .filter(check -> !check.holds())
                .map(check -> plan.name() + ": " + check)
                .toList();
    }
}
