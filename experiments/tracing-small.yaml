title: "Tracing in the small repositories, from the bundle"
about: >
  The experiment tracing on 32 small repositories, whose features are in the bundle, so this needs no download. It is a quick check and a place to try a learner.
  A small history has fewer commits to confuse, so every system does better than in the whole experiment.
task: rank
dataset: {use: tracing, small: true}
systems:
  bm25: trace-bm25
  id-release-cosine: trace-rule
  tracer: tracer
splits: [{use: project, folds: 3}]
measures: [queries, first, top-five, mrr]
intervals: [first]
baseline: id-release-cosine
compare: first
show:
  - {table: The fix among all commits of an unseen project, where: queries|first|top-five|mrr|gain|p-holm}
expect:
  bm25: {first: [0.273, 0.293]}
  id-release-cosine: {first: [0.579, 0.599]}
  tracer: {queries: [297, 297], first: [0.719, 0.749], top-five: [0.931, 0.961]}
