Experiment shippedOn(String labelsFile) {
    return Experiment.on(Datasets.own(labelsFile)).system("shipped", Detector.named("saved")).splits(Splits.named("whole"));
}

Set<String> bothWrong(Result result, String one, String other) {
    var both = new HashSet<>(Inspection.of(result, one).errors().stringColumn("commit").asSet());
    both.retainAll(Inspection.of(result, other).errors().stringColumn("commit").asSet());
    return both;
}
