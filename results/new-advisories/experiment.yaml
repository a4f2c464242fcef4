title: 'New advisories: 80 repositories that no design saw'
bundled: 'false'
about: |
  Every system is trained on the dataset advisories, and tested on repositories by which nothing was chosen. This needs 'data get advisories new-advisories'. The measures are those of the experiment advisories; top-0.5 is the recall at 0.5% false positives. Nearly all the repositories are Go or Python. These are fixes that an advisory links to, and an advisory tends to come with a release. Fixes that never got one may be harder, above all for contextual.
show:
- {table: Fixes in new repositories, where: positives|top-0.5|top-1|top-5|place-auc|gain|p-holm !silent}
- {table: Silent fixes in new repositories, where: silent positives|top-0.5|top-1|top-5|place-auc}
claims:
- claim: In new repositories, contextual puts more fixes in the top 5% than keywords and HERMES.
  if: [contextual top-5 beats keywords top-5, contextual top-5 beats hermes-no-issues top-5]
- {claim: 'In new repositories, it puts more there than polyglot, which reads the commit alone.', if: contextual top-5 beats
    polyglot top-5}
tasks:
- task: classify
  dataset: new-advisories
  training: {use: advisories, small: 'false', design: 'false'}
  systems:
    keywords: keywords
    smallest-first: smallest-first
    hermes-no-issues:
      use: hermes
      views: [message, patch]
    polyglot: {use: polyglot, best-threshold: 'false'}
    commit-time: {use: contextual, when: commit-time, best-threshold: 'false'}
    contextual: {use: contextual, best-threshold: 'false'}
  with: {}
  ablate: []
  grid: {}
  splits:
  - {use: twins, folds: '10'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [positives, top-0.5, top-1, top-5, place-auc]
  intervals: [top-1, top-5]
  by-project: 'false'
  slices: [silent]
  baseline: polyglot
  resample: auto
  compare: top-5
