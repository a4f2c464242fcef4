package fixtrace.experiment.data.pairs;

import fixtrace.io.Text;
import fixtrace.source.file.CsvFile;

/**
 * Two commits of which it is known whether the second follows the first up.
 *
 * @param head the commit up to which the repository is read; empty for its HEAD
 */
record KnownPair(String repo, String head, String fix, String followUp, boolean label) {
    /** Of a row with the columns repo, fix and follow_up, and perhaps head and label. */
    static KnownPair of(CsvFile.Line line) {
        boolean label = line.optional("label").isEmpty() || line.flag("label");
        return new KnownPair(line.get("repo"), line.optional("head"), line.get("fix"), line.get("follow_up"), label);
    }

    /** Stored results have the checksum of this very text, and would take another for other labels. */
    @Override
    public String toString() {
        return Text.format("Known[repo=%s, head=%s, fix=%s, later=%s, label=%s]", repo, head, fix, followUp, label);
    }
}
