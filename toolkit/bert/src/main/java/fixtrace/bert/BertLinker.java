package fixtrace.bert;

import com.google.common.collect.Lists;
import fixtrace.link.Linker;
import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Ranks issues by the cosine of their embedding with the commit's. */
record BertLinker(Embeddings embeddings) implements Linker {
    private static final int AT_ONCE = 256;

    @Override
    public List<Link> rank(Commit commit, Pool pool) {
        return rankAll(List.of(commit), unused -> pool, Workers.standard()).get(0);
    }

    /** Only the issues that some commit may be linked to are embedded. */
    @Override
    public List<List<Link>> rankAll(List<Commit> commits, Function<Commit, Pool> pools, Workers workers) {
        if (commits.isEmpty()) {
            return List.of();
        }
        List<Issue> issues = pools.apply(commits.get(0)).corpus().issues();
        BitSet needed = new BitSet();
        commits.forEach(commit -> pools.apply(commit).positions().forEach(needed::set));
        float[][] vectors = new float[issues.size()][];
        List<Issue> wanted = needed.stream().mapToObj(issues::get).toList();
        Iterator<float[]> embedded = embeddings.ofIssues(wanted, workers).iterator();
        needed.stream().forEach(position -> vectors[position] = embedded.next());
        List<float[]> queries = embeddings.ofCommits(commits, workers);
        List<List<Integer>> blocks =
                Lists.partition(IntStream.range(0, commits.size()).boxed().toList(), AT_ONCE);
        List<List<List<Link>>> rankings = workers.map("linking", blocks, block -> {
            float[][] cosines = cosines(Lists.transform(block, queries::get), vectors);
            List<List<Link>> own = new ArrayList<>();
            for (int commit : block) {
                float[] scores = cosines[own.size()];
                own.add(pools.apply(commits.get(commit)).links(position -> scores[position]));
            }
            return own;
        });
        return rankings.stream().flatMap(List::stream).toList();
    }

    /** Each issue is read once for many queries, and the innermost loop is one that the JVM turns into vector instructions. */
    private static float[][] cosines(List<float[]> queries, float[][] issues) {
        float[][] byDimension = new float[queries.get(0).length][queries.size()];
        for (int query = 0; query < queries.size(); query++) {
            double norm = Encoder.norm(queries.get(query));
            for (int d = 0; d < byDimension.length; d++) {
                byDimension[d][query] = (float) (queries.get(query)[d] / norm);
            }
        }
        float[][] cosines = new float[queries.size()][issues.length];
        float[] sums = new float[queries.size()];
        for (int position = 0; position < issues.length; position++) {
            float[] issue = issues[position];
            if (issue != null) {
                Arrays.fill(sums, 0);
                for (int d = 0; d < issue.length; d++) {
                    addScaled(byDimension[d], issue[d], sums);
                }
                float norm = (float) Encoder.norm(issue);
                for (int query = 0; query < sums.length; query++) {
                    cosines[query][position] = sums[query] / norm;
                }
            }
        }
        return cosines;
    }

    private static void addScaled(float[] values, float factor, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * values[i];
        }
    }

    @Override
    public String checksum() {
        return embeddings.checksum();
    }
}
