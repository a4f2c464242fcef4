Table worstAlarms(Result result, String system, int count) {
    var rows = result.predictions();
    return rows.where(rows.stringColumn("system").isEqualTo(system)
            .and(rows.booleanColumn("label").isFalse())
            .and(rows.booleanColumn("predicted").isTrue()))
        .sortDescendingOn("score").first(count);
}

Detector patchOnly(Detector detector) {
    return detector.without("phrases").without("letters").without("message-topics");
}
