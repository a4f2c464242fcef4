package fixtrace.experiment.data;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.experiment.Workspace;
import fixtrace.learn.Example;
import fixtrace.link.Corpus;
import fixtrace.link.Linking;
import fixtrace.link.Recovery;
import fixtrace.model.Link;
import fixtrace.store.Codec;
import fixtrace.store.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The links from a dataset's commits to issues. They use no fix labels, so they are computed before splitting. */
final class CommitLinks {
    static final Codec<List<Link>> CODEC = Codec.listsOf(Link.class);

    private final Workspace workspace;
    private final CommitSource source;
    private final List<Example> examples;
    private final List<String> keys;

    CommitLinks(Workspace workspace, CommitSource source, List<Example> examples) {
        this.workspace = workspace;
        this.source = source;
        this.examples = examples;
        this.keys = examples.stream().map(CommitData::key).toList();
    }

    /** For each commit, the issues that its message names. */
    List<List<String>> explicit() {
        Issues issues = source.issues().get();
        return workspace
                .store()
                .results(
                        Stage.of("explicit links", 1, source.checksum(), issues.checksum()),
                        Codec.listsOf(String.class))
                .get(keys, missing -> {
                    Corpus corpus = issues.corpus().get();
                    boolean alone =
                            examples.stream().map(Example::repo).distinct().count() == 1;
                    return workspace
                            .workers()
                            .map(
                                    "explicit links",
                                    source.commits(missing),
                                    commit -> corpus.namedBy(commit.in(corpus.trackerOf(commit.repo(), alone))));
                });
    }

    /** For each commit, the issues that it names or else the one recovered for it, if any. */
    List<List<String>> issues(Recovery recovery) {
        List<List<String>> linked = new ArrayList<>(explicit());
        List<Integer> unlinked = IntStream.range(0, keys.size())
                .filter(i -> linked.get(i).isEmpty()
                        && recovery.appliesTo(examples.get(i).repo()))
                .boxed()
                .toList();
        if (!unlinked.isEmpty()) {
            List<Optional<Link>> kept =
                    Recovery.covering(recovery.coverage(), best(recovery, Lists.transform(unlinked, keys::get)));
            Streams.forEachPair(
                    unlinked.stream(),
                    kept.stream(),
                    (row, link) ->
                            linked.set(row, link.map(Link::issue).stream().toList()));
        }
        return linked;
    }

    private List<Optional<Link>> best(Recovery recovery, List<String> unlinked) {
        Issues issues = source.issues().get();
        Stage stage = Stage.of(
                recovery.linker().name() + " links",
                1,
                source.checksum(),
                issues.checksum(),
                recovery.linker(),
                "same-project=" + recovery.sameProject(),
                "owner=" + recovery.owner(),
                "same-period=" + recovery.samePeriod(),
                recovery.linker().get().checksum());
        return workspace
                .store()
                .results(stage, CODEC)
                .get(
                        unlinked,
                        missing -> Linking.rank(
                                recovery.linker().get(),
                                source.commits(missing),
                                recovery.pools(source.commits(), issues.corpus().get()),
                                1,
                                workspace.workers()))
                .stream()
                .map(links -> links.stream().findFirst())
                .toList();
    }
}
