# The scaling and the cost were chosen on inner folds of the model-labelled pairs.
fixtrace:
  about: "Ours: logistic regression on labelled pairs of other projects. It needs no pull requests."
  views: [place, names, wording, cues, tests, context]
  learner: {use: scaled, by: deviation, learner: {use: logistic, c: 0.03}}
  best-threshold: true
  train-on: labels
