String firstGuess(String linker, Commit commit, List<Issue> issues) {
    return Linkers.named(linker).get().rank(commit, new Corpus(issues, Workers.standard()).pool()).get(0).issue();
}

String nearest(String query, List<String> texts) {
    var wanted = encoder.embed(List.of(query)).get(0);
    return Collections.max(texts, Comparator.comparingDouble(text -> Encoder.cosine(wanted, encoder.embed(List.of(text)).get(0))));
}
