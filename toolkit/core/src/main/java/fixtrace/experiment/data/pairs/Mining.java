package fixtrace.experiment.data.pairs;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import fixtrace.experiment.Place;
import fixtrace.experiment.Score;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.LabelledPairs.Labelled;
import fixtrace.history.History;
import fixtrace.model.InputException;
import fixtrace.model.PullRequest;
import fixtrace.model.Revision;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import fixtrace.supbc.Keywords;
import fixtrace.supbc.TrainingSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What Algorithm 1 finds in a project's history.
 *
 * @param requestSizes how many bug-fixing requests have 2, 3 and 4 commits
 */
record Mining(int commits, int bugFixes, int requests, List<Integer> requestSizes, List<TrainingSet.Mined> pairs) {
    /** For each of some of a dataset's projects, in their order. */
    static Map<String, Mining> of(List<String> projects, LabelledPairs source, Workspace workspace) {
        List<String> heads = new ArrayList<>();
        for (String project : projects) {
            Supplier<String> latest =
                    () -> source.repository(workspace, project).resolve("HEAD");
            heads.add(source.head(workspace, project)
                    .orElseGet(() ->
                            workspace.store().one(Stage.of("head", 1, project).forOneRun(), String.class, latest)));
            workspace.store().used("head of " + project, heads.get(heads.size() - 1));
        }
        var stored = workspace.store().results(Stage.of("pull requests", 1), Codec.listsOf(Mining.class));
        Function<String, List<Mining>> mine =
                head -> List.of(of(source.repository(workspace, projects.get(heads.indexOf(head))), head));
        List<List<Mining>> found =
                stored.get(heads, missing -> workspace.workers().map("mining histories", missing, mine));
        return Maps.toMap(
                projects, project -> found.get(projects.indexOf(project)).get(0));
    }

    private static Mining of(GitRepository repository, String head) {
        if (repository.isShallow()) {
            throw new InputException("The clone of '" + repository.name()
                    + "' is shallow, so its counts would be wrong. Complete it with 'git fetch --unshallow'.");
        }
        History history = History.of(repository, head);
        List<PullRequest> requests = TrainingSet.pullRequests(history);
        Set<Revision> inTraining = new HashSet<>();
        int[] sizes = new int[TrainingSet.MAX_COMMITS - 1];
        for (PullRequest request : TrainingSet.smallFixes(requests, TrainingSet.MAX_COMMITS)) {
            inTraining.addAll(request.commits());
            sizes[request.commits().size() - 2]++;
        }
        long bugFixes = history.revisions().stream()
                .filter(commit -> Keywords.isBugFix(commit) && !inTraining.contains(commit))
                .count();
        var pairs = TrainingSet.create(history, requests, TrainingSet.MAX_COMMITS);
        return new Mining(history.revisions().size(), (int) bugFixes, requests.size(), Ints.asList(sizes), pairs);
    }

    /** The pairs, each tagged with the size of its request. */
    List<Labelled> labelled(String project) {
        return Lists.transform(
                pairs,
                pair -> new Labelled(
                        project, pair.fix(), pair.child(), pair.relevant(), List.of(sizeTag(pair.size()))));
    }

    /** The counts of the paper's Table II. */
    List<Score> scores(Place place) {
        List<Score> scores = Lists.newArrayList(
                new Score(place, "commits", commits),
                new Score(place, "bug-fixes", bugFixes),
                new Score(place, "merged", requests));
        for (int i = 0; i < requestSizes.size(); i++) {
            scores.add(new Score(place, "size-" + (i + 2), requestSizes.get(i)));
        }
        return scores;
    }

    static String sizeTag(int size) {
        return "request-of-" + size;
    }
}
