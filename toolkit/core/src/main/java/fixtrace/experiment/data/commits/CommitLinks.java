package fixtrace.experiment.data.commits;

import com.google.common.collect.Lists;
import fixtrace.experiment.data.Issues;
import fixtrace.learn.Example;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.link.Recovery;
import fixtrace.model.Commit;
import fixtrace.model.Link;
import fixtrace.plugin.Part;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import fixtrace.store.Store;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The links from a dataset's commits to issues. They use no fix labels, so they are computed before splitting. */
record CommitLinks(Store store, CommitSource source, List<Example> examples, List<String> keys) {
    /** For each commit, the issues that its message names. */
    List<List<String>> explicit() {
        Issues issues = source.issues().get();
        Stage stage = Stage.of("explicit links", 1, source.checksum(), issues.checksum());
        return store.results(stage, Codec.listsOf(String.class)).get(keys, missing -> {
            Corpus corpus = issues.corpus().get();
            boolean alone = examples.stream().map(Example::repo).distinct().count() == 1;
            return source.map(
                    stage.name(), missing, commit -> corpus.namedBy(commit.in(corpus.trackerOf(commit.repo(), alone))));
        });
    }

    /** For each commit, the issues that it names or else the one recovered for it, if any. */
    List<List<String>> issues(Recovery recovery) {
        List<List<String>> linked = new ArrayList<>(explicit());
        List<Integer> unlinked = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            if (linked.get(i).isEmpty() && recovery.appliesTo(examples.get(i).repo())) {
                unlinked.add(i);
            }
        }
        if (!unlinked.isEmpty()) {
            List<Optional<Link>> kept =
                    Recovery.covering(recovery.coverage(), best(recovery, Lists.transform(unlinked, keys::get)));
            for (int i = 0; i < kept.size(); i++) {
                linked.set(
                        unlinked.get(i), kept.get(i).map(Link::issue).stream().toList());
            }
        }
        return linked;
    }

    private List<Optional<Link>> best(Recovery recovery, List<String> unlinked) {
        Issues issues = source.issues().get();
        Part<Linker> linker = recovery.linker();
        Workers workers = source.workspace().workers();
        String model = linker.get().checksum();
        String pool = "same-project=" + recovery.sameProject() + " owner=" + recovery.owner() + " same-period="
                + recovery.samePeriod();
        Stage stage = Stage.of(linker.name() + " links", 1, source.checksum(), issues.checksum(), linker, pool, model);
        var rankings = store.results(stage, Codec.listsOf(Link.class)).get(unlinked, missing -> {
            Function<Commit, Pool> pools =
                    recovery.pools(source.commits(keys), issues.corpus().get());
            return Linker.rankChecked(linker.get(), source.commits(missing), pools, 1, workers);
        });
        return rankings.stream().map(links -> links.stream().findFirst()).toList();
    }
}
