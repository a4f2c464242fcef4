package fixtrace.link;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Which tracker projects belong to which repository, judging by the keys that its commits name. */
final class TrackerProjects {
    /** Commits name other projects' issues now and then; their own project's far more often. */
    private static final double LEAST_SHARE = 0.1;

    private final SetMultimap<String, String> byRepo = HashMultimap.create();

    TrackerProjects(List<Commit> commits, Corpus corpus) {
        Set<String> known = corpus.projects();
        Multimaps.index(commits, Commit::repo).asMap().forEach((repo, own) -> {
            Multiset<String> named = HashMultiset.create();
            for (Commit commit : own) {
                named.addAll(Set.copyOf(Lists.transform(References.in(commit), Issue::projectOf)));
            }
            byRepo.put(repo, repo);
            for (String project : Sets.intersection(named.elementSet(), known)) {
                if (named.count(project) >= LEAST_SHARE * named.size()) {
                    byRepo.put(repo, project);
                }
            }
        });
    }

    /** The key prefixes of the repositories that the predicate accepts. */
    Set<String> of(Predicate<String> repos) {
        return Set.copyOf(Multimaps.filterKeys(byRepo, repos::test).values());
    }
}
