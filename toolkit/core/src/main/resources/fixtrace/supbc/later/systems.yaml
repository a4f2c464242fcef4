# The trees and the threshold were chosen by cross-validation on the labels declared-and-read, so their scores there are slightly optimistic.
follow-up:
  about: "Ours, and the default of supplements and scan: trees that decide which of a fix's later commits follow it up."
  views: [distance, shared-files, blame, like-messages, like-names, like-lines, nature, purpose, company]
  learner: {use: threshold, at: 0.68, learner: {use: trees, rounds: 200, depth: 6, rate: 0.07}}
  train-on: labels

direct-child:
  about: "Baseline: the fix's direct child."
  views: [is-child]
  learner: total
  train-on: nothing
