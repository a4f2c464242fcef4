package fixtrace.experiment.data;

import fixtrace.experiment.Dataset;
import fixtrace.plugin.Part;
import fixtrace.plugin.Value;
import java.util.Map;

/** Datasets by name. {@code ./fixtrace list dataset} shows them. */
public final class Datasets {
    private Datasets() {}

    /** Your own commits, from a CSV file of repo, commit and label. Add {@code .with("issues", path)} for issues. */
    public static Part<Dataset> own(String labels) {
        return Dataset.KIND.read(Value.of(Map.of("use", "own", "labels", labels)));
    }

    /** Model-labelled pairs from the six projects of the SupBCFinder paper. */
    public static Part<Dataset> supplements() {
        return named("supplements");
    }

    /** The commits of the HERMES paper: vulnerability fixes curated at SAP, and others sampled by HERMES's authors. */
    public static Part<Dataset> sap() {
        return named("sap");
    }

    /** Fixes that advisories name, in eight languages. Add {@code .with("small", true)} for the 32 small repositories. */
    public static Part<Dataset> advisories() {
        return named("advisories");
    }

    public static Part<Dataset> named(String name) {
        return Dataset.KIND.named(name);
    }
}
