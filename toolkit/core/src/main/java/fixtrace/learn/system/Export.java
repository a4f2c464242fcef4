package fixtrace.learn.system;

import fixtrace.learn.Rows;
import fixtrace.learn.vector.FeatureIndex;
import java.io.IOException;
import java.io.Writer;
import weka.core.Instances;

/** Writes rows in the formats of other tools. Terms are numbered view after view, in the order of their hashes. */
public final class Export {
    private Export() {}

    /** Weka's sparse ARFF. An attribute is named by its view and its term's hash. */
    public static void arff(Rows rows, Writer out) throws IOException {
        var instances = new WekaData(new FeatureIndex(rows)).instances(rows);
        out.write(new Instances(instances, 0).toString());
        for (var instance : instances) {
            out.write(instance.toStringMaxDecimalDigits(9) + "\n");
        }
    }

    /** LIBSVM's format, with the labels +1 and -1. */
    public static void libsvm(Rows rows, Writer out) throws IOException {
        FeatureIndex features = new FeatureIndex(rows);
        for (int i = 0; i < rows.size(); i++) {
            StringBuilder line = new StringBuilder(rows.label(i) ? "+1" : "-1");
            features.forEach(rows.row(i), (index, value) -> line.append(" " + (index + 1) + ":" + value));
            out.write(line + "\n");
        }
    }
}
