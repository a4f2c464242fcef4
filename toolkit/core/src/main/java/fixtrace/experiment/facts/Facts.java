package fixtrace.experiment.facts;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.experiment.Place;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Trial.Observation;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.NamedFix;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.experiment.task.Evaluation;
import fixtrace.experiment.task.Metric;
import fixtrace.history.History;
import fixtrace.io.Columns;
import fixtrace.learn.Example;
import fixtrace.model.InputException;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import tech.tablesaw.api.Table;

/** The task of checking each {@link Fact} on the fixes that advisories name. It reads each repository's history once. */
public final class Facts implements PluginProvider {
    private static final Map<String, Fact> FACTS = ImmutableMap.of(
            "releases",
            new FirstReleases(),
            "backports",
            new KnownBackports(),
            "kinds",
            new Kinds(),
            "disclosed",
            new Disclosures());

    private static final Setting<List<String>> CHECKED = Setting.choice(
                    "facts", "what to check", FACTS.keySet().toArray(String[]::new))
            .listed(List.copyOf(FACTS.keySet()));
    private static final Setting<Boolean> SMALL = Setting.flag("small", false, "only the 32 small repositories");
    private static final Setting<List<String>> REPOS = Setting.text(
                    "repos", null, "only these repositories, as OWNER/NAME")
            .listed(List.of());
    private static final List<Metric<Answer>> METRICS = List.of(
            Metric.sum("n", answer -> 1),
            Metric.mean("agree", answer -> answer.agrees() ? 1 : 0),
            Metric.mean("unanswered", answer -> answer.given().isEmpty() ? 1 : 0));

    @Override
    public List<Plugin<?>> plugins() {
        String about = "Checks what histories say of fixes against their advisories. [needs 'data get facts']";
        Setting<?>[] settings = Evaluation.settings(List.of(CHECKED, SMALL, REPOS), METRICS, "agree");
        return List.of(Plugin.of(Task.KIND, "facts", about, Check::new, settings));
    }

    private record Check(Part<Task> task) implements Task {
        /** Whole histories are too bulky for an archive. */
        @Override
        public void prepare(Workspace workspace) {}

        @Override
        public TaskOutput run(Workspace workspace) {
            workspace.store().used("advisory fixes", NamedFix.checksum());
            ListMultimap<String, NamedFix> labels = NamedFix.byRepository();
            Path clones = workspace.folders().clones();
            Set<String> notes = new ConcurrentSkipListSet<>();
            List<Observation<Answer>> answers = Lists.newArrayList(Iterables.concat(workspace
                    .workers()
                    .map(
                            "checking facts",
                            repositories(clones),
                            it -> check(it, clones, labels.get(it.name()), notes))));
            if (answers.isEmpty()) {
                throw task.error("these repositories have no labels for these facts. Choose others.");
            }

            List<Trial<Answer>> trials = new ArrayList<>();
            Multimaps.asMap(Multimaps.index(
                            answers,
                            it -> Place.of(it.result().question(), it.result().system())))
                    .forEach((place, own) -> trials.add(new Trial<>(place, own)));
            var evaluation = new Evaluation<>(task, METRICS, trials, false, workspace.workers());
            List<String> allNotes = Lists.newArrayList(Iterables.concat(notes, evaluation.notes()));
            return new TaskOutput(evaluation.scores(), table(answers), allNotes, Map.of(), evaluation::test);
        }

        private List<Advisories.Repository> repositories(Path clones) {
            List<Advisories.Repository> chosen = new ArrayList<>(new Advisories(task.get(SMALL), false).repositories());
            List<String> names =
                    chosen.stream().map(Advisories.Repository::name).toList();
            List<String> wanted = task.get(REPOS).stream()
                    .map(name -> task.where(REPOS).child(name).oneOf("repository", names))
                    .toList();
            chosen.removeIf(it -> !wanted.isEmpty() && !wanted.contains(it.name()));
            long absent = chosen.stream()
                    .filter(it -> DataFiles.clone(clones, it.name()).isEmpty())
                    .count();
            if (absent > 0) {
                throw new InputException(absent + " of the " + chosen.size() + " repositories have no clone in "
                        + clones + ". Run './fixtrace data get facts" + (task.get(SMALL) ? " --small'." : "'."));
            }
            return chosen;
        }

        /** The repository is closed again, since all of them together would not fit in memory. */
        private List<Observation<Answer>> check(
                Advisories.Repository repo, Path clones, List<NamedFix> labels, Set<String> notes) {
            try (GitRepository repository =
                    GitRepository.open(DataFiles.clone(clones, repo.name()).orElseThrow())) {
                List<NamedFix> fixes = new ArrayList<>(labels);
                List<NamedFix> lacking = fixes.stream()
                        .filter(fix -> !repository.holds(fix.commit()))
                        .toList();
                if (fixes.removeAll(lacking)) {
                    long twins = lacking.stream()
                            .filter(fix -> fix.twinOnHead().isPresent())
                            .count();
                    notes.add(
                            "The clone of " + repo.name() + " lacks " + lacking.size() + " named fixes (" + twins
                                    + " with a copy on the main line), which are left out. A clone has only what a branch or tag reaches.");
                }
                History history = History.of(repository, GitRepository.ALL, Lists.transform(fixes, NamedFix::commit));
                List<Observation<Answer>> answers = new ArrayList<>();
                for (String name : task.get(CHECKED)) {
                    Fact fact = requireNonNull(FACTS.get(name));
                    for (Answer answer : fact.check(history, fixes)) {
                        List<String> ids = List.of(answer.about());
                        int twins = answer.about().hashCode();
                        Example row =
                                new Example(repo.name(), ids, repo.name(), true, Instant.EPOCH, 0, twins, repo.tags());
                        answers.add(new Observation<>(row, answer));
                    }
                }
                return answers;
            }
        }
    }

    private static Table table(List<Observation<Answer>> answers) {
        return new Columns<>("Answers", answers)
                .text("question", it -> it.result().question())
                .text("system", it -> it.result().system())
                .text("repo", it -> it.example().repo())
                .text("about", it -> it.result().about())
                .text("expected", it -> it.result().expected())
                .text("given", it -> it.result().given())
                .flag("agrees", it -> it.result().agrees())
                .table();
    }
}
