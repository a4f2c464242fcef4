Table undeclared(Table pairs) {
    return pairs.where(pairs.booleanColumn("supplementary").isTrue().and(pairs.booleanColumn("declared").isFalse()));
}

List<String> toBackport(Supplements found, String fix) {
    return Stream.concat(Stream.of(fix), found.chain(fix).stream().map(Judgement::child)).toList();
}
