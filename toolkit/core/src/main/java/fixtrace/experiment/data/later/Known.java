package fixtrace.experiment.data.later;

import fixtrace.source.file.CsvFile;

/** A fix and a later commit whose relation is known, in a repository that is read up to {@code head}. */
record Known(String repo, String head, String fix, String later, boolean label) {
    /** Of a row with the columns repo, fix and follow_up, and perhaps head and label. */
    static Known of(CsvFile.Line line) {
        boolean label = line.optional("label").isEmpty() || line.flag("label");
        return new Known(line.get("repo"), line.optional("head"), line.get("fix"), line.get("follow_up"), label);
    }
}
