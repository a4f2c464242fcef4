# What help() lists, in this order. Each example runs as a cell of its own.
GitRepository:
  about: A Git repository to read, from a path or a URL.
  example: GitRepository.open(ExampleProject.folder()).commit("the-fix")
Commit:
  about: A message and changed files. A file has hunks, with added and removed lines.
  example: ExampleProject.open().commit("the-fix").files().get(0).hunks()
FileChange:
  about: What a commit did to one file. hunks() has its lines, and isTest(), isSource() and role() say what it is for.
  example: ExampleProject.open().commit("the-fix").files().get(0).role()
Hunk:
  about: A run of changed lines, with the lines around it and the heading of its function.
  example: ExampleProject.open().commit("the-fix").files().get(0).hunks().get(0).added()
Scanner:
  about: Ranks a repository's commits as vulnerability fixes, and explains the best. Each setting returns a changed copy.
  example: Scanner.standard().top(5).scan(ExampleProject.folder().toString()).findings()
Supplements:
  about: The later commits that complete a repository's bug fixes.
  example: Supplements.in(ExampleProject.open())
Tracer:
  about: Finds the commit that fixes an advisory, with its backports, follow-ups and releases. Each setting returns a changed copy.
  example: Tracer.standard().top(3).trace(ExampleProject.advisory().toString(), ExampleProject.folder().toString())
Experiment:
  about: Trains systems on a dataset, and measures them on the rows that a split holds out. Each method returns a changed copy, and run() does the work. with changes a setting of all systems, and set any key of docs/experiments.md.
  example: Experiment.on(ExampleProject.dataset()).system("sabetta", Hermes.sabetta()).splits(Splits.random(3)).run()
Result:
  about: An experiment's scores, predictions and verdicts. table(words, across) picks the scores that have all the words; a|b takes either, and !a excludes.
  example: Experiment.reproduce("supbc-table2").table("commits|bug-fixes", "measure")
Datasets:
  about: Labelled commits or pairs, ours or your own.
  example: Datasets.sap()
Splits:
  about: Ways to hold rows out for testing.
  example: Splits.byProject(5)
Hermes:
  about: The detectors of the HERMES paper, to start from.
  example: Hermes.paper().without("issue")
Detector:
  about: A system that finds vulnerability fixes. Add a view of your own with plus.
  example: Detector.named("fixtrace").plus("files", commit -> Counts.of("files", commit.files().size()))
Finder:
  about: A system that finds the commits that complete a fix.
  example: Finder.named("sup-2").without("D1")
CommitView:
  about: One feature set. It turns a commit into Counts, and can be a lambda. Try it on one commit first.
  example: ((CommitView) commit -> Counts.of(Words.stems(commit.subject()))).of(ExampleProject.open().commit("the-fix"))
Words:
  about: Splits prose or code into word stems, as HERMES does.
  example: Words.stems("rejectPathsOutside the root")
Counts:
  about: What a view makes of a commit, a number for each term.
  example: Counts.of(Words.stems("Reject paths outside the root"))
Learners:
  about: Learners by name, and any of Weka's.
  example: Hermes.paper().with("combiner.learner", Learners.weka("trees.J48", ""))
Linkers:
  about: Ways to find a commit's issue.
  example: Hermes.paper().linker(Linkers.named("fielded"))
Figures:
  about: A result's charts. Any result has at least one.
  example: Figures.of(Experiment.reproduce("supbc-table2"))
Inspection:
  about: A closer look at predictions, with curves, errors and disagreements.
  example: Inspection.of(Experiment.on(ExampleProject.dataset()).system("sabetta", Hermes.sabetta()).splits(Splits.random(3)).run()).errors()
Matrix:
  about: A system's features for a whole dataset, to see which words weigh most or to write for another tool.
  example: Matrix.of(ExampleProject.dataset(), Hermes.sabetta()).heaviestWords("message", 3)
Latex:
  about: A result, or any table, for a paper.
  example: System.out.print(Latex.table(Experiment.reproduce("supbc-table2")));
