# The views, weights and cost were chosen on the training part of VulCurator's split.
fixtrace:
  about: "Ours: one linear SVM on TF-IDF views of the message and patch."
  views: [phrases, letters, message-topics, source-change, test-change, patch, patch-topics, paths, shape]
  learner:
    use: tfidf
    weights: {phrases: 0.8, letters: 0.8, message-topics: 0.5, test-change: 0.5, patch: 0.6, patch-topics: 0.5, paths: 0.5, shape: 0.4}
    contrast: 1
    learner: {use: svm, c: 0.2, loss: squared-hinge, balanced: true}
  best-threshold: true

keywords:
  about: "Baseline: the number of security words in the message."
  views: [security-words]
  learner: total
