# The settings of the trees were set by hand.
fielded:
  about: The views and the learner of the linker fielded, for the dataset links.
  views: [link-message, link-patch, link-ids, link-dates, link-score, link-context]
  learner: {use: listwise, rounds: 200, depth: 5, rate: 0.12}
