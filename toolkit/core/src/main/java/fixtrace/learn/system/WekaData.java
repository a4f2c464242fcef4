package fixtrace.learn.system;

import fixtrace.learn.FeatureIndex;
import fixtrace.learn.Row;
import fixtrace.learn.Rows;
import fixtrace.store.CacheFolder;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import weka.core.Attribute;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.SparseInstance;

/** Rows as Weka's instances. The class comes last, and its first value is the positive one. */
public final class WekaData {
    /** Call before any other use of Weka. */
    static void setUp() {
        // The Java implementations of linear algebra: we ship no native ones.
        for (String library : List.of("ARPACK", "BLAS", "LAPACK")) {
            System.getProperties()
                    .putIfAbsent("com.github.fommil.netlib." + library, "com.github.fommil.netlib.F2j" + library);
        }
        // Weka makes folders in the user's home unless it is given a place.
        if (System.getenv("WEKA_HOME") == null && System.getProperty("WEKA_HOME") == null) {
            File home = CacheFolder.fromEnvironment().resolve("weka").toFile();
            boolean usable = home.mkdirs() || home.isDirectory();
            System.setProperty("WEKA_HOME", usable ? home.toString() : System.getProperty("java.io.tmpdir"));
        }
    }

    /** Writes Weka's sparse ARFF. An attribute is named by its view and its term's hash. */
    public static void writeArff(Rows rows, Writer out) throws IOException {
        WekaData data = new WekaData(new FeatureIndex(rows));
        out.write(data.header.toString());
        for (Instance instance : data.instances(rows)) {
            out.write(instance.toStringMaxDecimalDigits(9) + "\n");
        }
    }

    private final FeatureIndex features;
    private final Instances header;

    WekaData(FeatureIndex features) {
        setUp();
        this.features = features;
        ArrayList<Attribute> attributes = new ArrayList<>();
        for (FeatureIndex.ViewTerm term : features.terms()) {
            attributes.add(new Attribute(term.view() + ":" + HexFormat.of().toHexDigits(term.term())));
        }
        attributes.add(new Attribute("label", List.of("true", "false")));
        header = new Instances("fixtrace", attributes, 0);
        header.setClassIndex(features.width());
    }

    Instances instances(Rows rows) {
        Instances instances = new Instances(header, rows.size());
        for (int i = 0; i < rows.size(); i++) {
            instances.add(instance(rows.row(i), rows.label(i) ? 0 : 1));
        }
        return instances;
    }

    Instance instance(Row row, double label) {
        IntArrayList indices = new IntArrayList();
        DoubleArrayList values = new DoubleArrayList();
        features.forEach(row, (index, value) -> {
            indices.add(index);
            values.add(value);
        });
        indices.add(features.width());
        values.add(label);
        Instance instance = new SparseInstance(1, values.toDoubleArray(), indices.toIntArray(), features.width() + 1);
        instance.setDataset(header);
        return instance;
    }
}
