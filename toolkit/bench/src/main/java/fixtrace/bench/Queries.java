package fixtrace.bench;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Lists;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.link.Linkers;
import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.Link;
import fixtrace.source.file.CommitFile;
import fixtrace.source.file.DataFiles;
import fixtrace.source.file.IssueFiles;
import fixtrace.work.Workers;
import java.nio.file.Path;
import java.util.List;

/** Prints the seconds of one warm FRLink query on the whole corpus, with the analysis of the commit's text. */
public final class Queries {
    private static final int EVERY = 5;

    private Queries() {}

    /** The argument is the folder of the source data. */
    public static void main(String[] arguments) {
        Path data = Path.of(arguments[0]);
        Workers workers = Workers.standard();
        var issues = IssueFiles.read(DataFiles.at(data.resolve("issues")), workers);
        Pool pool = new Corpus(issues.issues(), workers).pool();
        List<Commit> all = CommitFile.read(data.resolve("sap-commits.jsonl.gz")).stream()
                .filter(CommitFile.Entry::hasPatch)
                .map(CommitFile.Entry::commit)
                .toList();
        List<Commit> commits =
                Lists.partition(all, EVERY).stream().map(some -> some.get(0)).toList();
        Linker linker = Linkers.named("frlink").get();
        List<List<Link>> warm =
                commits.stream().map(commit -> linker.rank(commit, pool)).toList();

        long start = System.nanoTime();
        List<List<Link>> measured =
                commits.stream().map(commit -> linker.rank(commit, pool)).toList();
        double seconds = (System.nanoTime() - start) / 1e9;

        checkState(measured.equals(warm), "The same queries gave other links.");
        System.out.println(seconds / commits.size());
    }
}
