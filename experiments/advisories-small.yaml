title: "The small part of the advisories, from the bundle"
about: >
  32 small repositories, whose features are in the bundle, so this needs no download. It is a quick check and a place to try an idea.
  With so few fixes to learn from, the learned systems do much worse than in the experiments advisories and context.
dataset: {use: advisories, small: true}
systems:
  keywords: keywords
  commit-time: {use: contextual, when: commit-time, best-threshold: false}
  contextual: {use: contextual, best-threshold: false}
splits: [{use: project, folds: 3}]
measures: [positives, top-1, top-5, place-auc]
intervals: [top-5]
baseline: keywords
compare: top-5
show:
  - {table: Fixes in unseen projects, where: positives|top-1|top-5|place-auc|gain|p-holm}
expect:
  keywords: {top-1: [0.290, 0.310], top-5: [0.475, 0.495]}
  commit-time: {top-1: [0.248, 0.278], top-5: [0.489, 0.519]}
  contextual: {top-1: [0.315, 0.345], top-5: [0.555, 0.585]}
