sup-2:
  about: SupBCFinder, trained on pull requests of 2 commits.
  views: &features [T1, D1, C1, C2, C3, C4, C5, C6]
  learner: &svm {use: scaled, learner: {use: svm, tolerance: 0.001}}

sup-3:
  about: SupBCFinder, trained on pull requests of up to 3 commits.
  views: *features
  learner: *svm
  max-commits: 3

sup-4:
  about: SupBCFinder, trained on pull requests of up to 4 commits.
  views: *features
  learner: *svm
  max-commits: 4

sup-2-plus-lsa:
  about: SUP-2 with the messages' likeness by latent semantic analysis, which the paper tried and rejected.
  views: [T1, D1, C1, C2, C3, C4, C5, C6, fix-words, child-words]
  learner: {use: lsa, learner: *svm}

window:
  about: "Baseline: under an hour apart."
  views: [D1]
  learner: {use: rule, hours: 1}
  train-on: nothing

local:
  about: "Baseline: a change within 25 lines of the fix."
  views: [local]
  learner: {use: rule, hours: 0}
  train-on: nothing

heuristic:
  about: The messages share a noun, or the patches a line.
  views: &overlaps [T1, C1, C3, C5, D1]
  learner: {use: rule, hours: 0}
  train-on: nothing

timed-heuristic:
  about: The heuristic, within 100 hours.
  views: *overlaps
  learner: {use: rule, hours: 100}
  train-on: nothing
