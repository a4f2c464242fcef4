boolean reworks(Commit fix, Commit child) {
    var added = fix.files().stream().flatMap(file -> file.hunks().stream()).flatMap(hunk -> hunk.added().stream()).toList();
    return child.files().stream().flatMap(file -> file.hunks().stream()).flatMap(hunk -> hunk.removed().stream()).anyMatch(added::contains);
}

Experiment worthOf(String view) {
    return Experiment.on(Datasets.supplements())
        .system("whole", Finder.named("fixtrace"))
        .system("less", Finder.named("fixtrace").without(view))
        .splits(Splits.byProject(6))
        .baseline("whole");
}
