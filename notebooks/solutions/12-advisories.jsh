Set<String> aheadOfKeywords(Table table, String measure) {
    var scores = table.numberColumn(measure);
    double keywords = scores.getDouble(table.stringColumn("system").indexOf("keywords"));
    return table.where(scores.isGreaterThan(keywords)).stringColumn("system").asSet();
}

List<Double> withAndWithoutMessage(Commit commit) {
    var shipped = FittedDetector.saved(Optional.empty());
    return List.of(shipped.score(commit), shipped.score(commit.withMessage("")));
}
