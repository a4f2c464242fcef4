# The views, weights and cost were chosen on the training part of VulCurator's split.
fixtrace:
  about: "Ours for the paper's data, which has no patch lines: one linear SVM on TF-IDF views."
  views: [phrases, letters, message-topics, source-change, test-change, patch, patch-topics, paths, shape]
  learner:
    use: tfidf
    weights: {phrases: 0.8, letters: 0.8, message-topics: 0.5, test-change: 0.5, patch: 0.6, patch-topics: 0.5, paths: 0.5, shape: 0.4}
    contrast: 1
    learner: {use: svm, c: 0.2, loss: squared-hinge, balanced: true}
  best-threshold: true

# The design and four of the weights come from a prototype that saw all the advisories. Only the last tuning left out the projects that are set aside.
polyglot:
  about: "Ours, on the commit alone: trees over three SVMs and the commit's make-up. It reads patch lines."
  views: [phrases, subject, message-topics, silent-phrases, silent-subject, silent-message-topics,
          source-edit, test-edit, doc-edit, edit-topics, skeletons, surroundings, paths, roles, message-numbers, patch-numbers]
  learner:
    use: tfidf
    min-rows: 4
    weights: &weights {phrases: 0.9, subject: 0.5, message-topics: 0.5, silent-phrases: 0.9, silent-subject: 0.5, silent-message-topics: 0.5,
              source-edit: 0.9, test-edit: 0.6, doc-edit: 0.4, edit-topics: 0.5, skeletons: 0.6, surroundings: 0.5, paths: 0.4, roles: 0.5}
    learner: &svm {use: svm, c: 0.03, loss: squared-hinge, balanced: true}
  combiner:
    use: groups
    groups:
      message: [phrases, subject, message-topics]
      silent: [silent-phrases, silent-subject, silent-message-topics]
      patch: [source-edit, test-edit, doc-edit, edit-topics, skeletons, surroundings, paths, roles]
    numbers: [message-numbers, patch-numbers]
    learner: {use: trees, rounds: 200, depth: 4, rate: 0.04}
    add: [silent, patch]
  best-threshold: true

# Its views and settings were chosen by cross-validation on the advisories: see docs/models.md.
contextual:
  about: "Ours, and the shipped one: a leaner polyglot, corrected by the history around the commit. It needs the repository."
  views: [phrases, subject, message-topics, silent-phrases, silent-subject, silent-message-topics,
          source-edit, doc-edit, edit-topics, paths, roles, message-numbers, patch-numbers,
          habits, sequel, backported, released, release-notes]
  learner:
    use: tfidf
    min-rows: 4
    contrast: 0.5
    weights: *weights
    learner: *svm
  combiner:
    use: in-context
    first:
      use: groups
      groups:
        message: [phrases, subject, message-topics]
        silent: [silent-phrases, silent-subject, silent-message-topics]
        patch: [source-edit, doc-edit, edit-topics, paths, roles]
      numbers: [message-numbers, patch-numbers]
      learner: {use: trees, rounds: 200, depth: 4, rate: 0.04}
      add: [patch]
    context: [habits, sequel, backported, released, release-notes]
    rounds: 200
    depth: 4
    rate: 0.05
  best-threshold: true

smallest-first:
  about: "Baseline: the fewer changed lines, the higher."
  views: [smallness]
  learner: total

keywords:
  about: "Baseline: an advisory's id, then a disclosure, security words and topic words in the message, then the shorter message."
  views: [word-lists]
  learner: total
