hybrid:
  about: The ranker fielded, with the cosine of embeddings.
  views: [link-message, link-patch, link-ids, link-dates, link-score, link-context, link-embedding]
  learner: {use: listwise, rounds: 200, depth: 5, rate: 0.12}
