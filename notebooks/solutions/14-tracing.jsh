List<String> toRead(Table answers) {
    var unsure = answers.intColumn("rank").isEqualTo(1).and(answers.booleanColumn("sure").isFalse());
    return answers.where(unsure).stringColumn("advisory").asList();
}

List<String> toApply(TracedAdvisory advisory) {
    List<String> ids = new ArrayList<>();
    if (advisory.fix().isPresent()) {
        ids.add(advisory.answers().get(0).commit());
        ids.addAll(advisory.fix().get().followUpIds());
    }
    return ids;
}
