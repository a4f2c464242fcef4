package fixtrace.experiment;

import com.google.common.base.Suppliers;
import de.bwaldvogel.liblinear.Linear;
import fixtrace.io.Checksums;
import fixtrace.model.InputException;
import fixtrace.source.git.GitRepository;
import fixtrace.store.Code;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import opennlp.tools.stemmer.PorterStemmer;
import org.apache.commons.statistics.descriptive.Quantile;
import org.eclipse.jgit.lib.Repository;
import weka.core.Instances;

/** Which code is running. */
public final class Build {
    private static final Supplier<String> CHECKSUM =
            Suppliers.memoize(() -> Checksums.ofTrees(List.of(Code.locationOf(Build.class))));

    private Build() {}

    /** The checksum of the library's jar or class folder. */
    public static String checksum() {
        return CHECKSUM.get();
    }

    /** The jars of the libraries that results depend on. Their names hold their versions. */
    public static List<String> libraries() {
        return Stream.of(Instances.class, Linear.class, PorterStemmer.class, Repository.class, Quantile.class)
                .map(type -> Code.locationOf(type).getFileName().toString())
                .toList();
    }

    /** The commit that the toolkit's checkout is at; empty outside a checkout. */
    public static String commit(Path home) {
        if (!Files.exists(home.resolve(".git"))) {
            return "";
        }
        try (GitRepository checkout = GitRepository.open(home)) {
            return checkout.resolve("HEAD");
        } catch (InputException noCommitYet) {
            return "";
        }
    }
}
