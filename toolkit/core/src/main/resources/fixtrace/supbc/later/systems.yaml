# The trees were chosen by cross-validation on the declared follow-ups, so their scores there are slightly optimistic.
follow-up:
  about: "Ours, and the default of supplements and scan: trees that rank a fix's later commits, trained on follow-ups that authors declared."
  views: [distance, shared-files, blame, like-messages, like-names, like-lines, nature]
  learner: {use: trees, rounds: 400, depth: 5, rate: 0.03}
  train-on: labels

direct-child:
  about: "Baseline: the fix's direct child."
  views: [is-child]
  learner: total
  train-on: nothing
