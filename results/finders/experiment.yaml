title: 'Finders: ours against the paper''s'
about: |
  Each project is left out in turn. The system fixtrace learns from the labelled pairs of the other five, and chooses its threshold among them; SUP-2 learns from the tested project's own pull requests. F is pooled over projects. Gains are from fixtrace, so a negative one means that fixtrace is ahead. With six projects as the groups, no p-value can be below 0.031.
show:
- {table: Pooled over projects, where: all !sure !delta|p-holm|projects-won|p-mann-whitney}
- {table: On sure pairs, where: sure window|local|heuristic|sup-2|fixtrace}
- {table: F by project, where: f1 !all local|sup-2|fixtrace, across: system}
- {precision-recall: 'Leaving one project out, on model-labelled pairs', where: local|heuristic|sup-2|fixtrace}
expect:
  f1:
    window: ['0.178', '0.198']
    local: ['0.424', '0.444']
    heuristic: ['0.416', '0.436']
    sup-2: ['0.460', '0.480']
    sup-2 mean: ['0.425', '0.445']
    fixtrace: ['0.505', '0.525']
    fixtrace mean: ['0.474', '0.494']
    paper-features-on-labels: ['0.470', '0.490']
    our-features-on-requests: ['0.385', '0.405']
    fixtrace-without-place: ['0.476', '0.496']
    fixtrace-without-names: ['0.508', '0.528']
    fixtrace-without-wording: ['0.513', '0.533']
    fixtrace-without-cues: ['0.504', '0.524']
    fixtrace-without-tests: ['0.515', '0.535']
    fixtrace-without-context: ['0.535', '0.555']
claims:
- {claim: The finder fixtrace beats SUP-2., if: fixtrace f1 beats sup-2 f1}
- claim: The finder fixtrace beats the paper's heuristic and local change.
  if: [fixtrace f1 beats heuristic f1, fixtrace f1 beats local f1]
tasks:
- task: classify
  dataset: {use: supplements, pairs: ''}
  training: ''
  systems:
    window: window
    local: local
    heuristic: heuristic
    sup-2: sup-2
    fixtrace: fixtrace
    paper-features-on-labels:
      use: fixtrace
      views: [T1, D1, C1, C2, C3, C4, C5, C6]
    our-features-on-requests:
      use: fixtrace
      views: [place, names, wording, cues, tests]
      train-on: requests
  with: {}
  ablate: {system: fixtrace, how: leave-one-out}
  grid: {}
  splits:
  - {use: project, folds: '6'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [positives, tp, fp, precision, recall, f1, ap]
  intervals: [f1]
  by-project: 'true'
  slices: [sure]
  baseline: fixtrace
  resample: auto
  compare: f1
