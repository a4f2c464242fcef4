title: 'SupBCFinder, Figure 7: the heuristic under a time limit'
about: |
  The heuristic accepts only pairs that are less than the given hours apart. The dashed line is the F-measure of local change. The paper's figure gives no numbers that we could read.
show:
- {table: Pooled over projects, where: all heuristic !sure}
- {table: 'The same, on sure pairs', where: all heuristic sure}
- {table: 100 hours against local change, where: local|timed-heuristic f1, across: system}
- {table: Tests of that difference, where: gain|p|projects-won}
- {lines: 'Figure 7: the heuristic under a time limit, on model-labelled pairs (not the paper''s)', where: '!all !mean heuristic|local
    precision|recall|f1', across: learner.hours, panels: project, log-x: 'true'}
paper: {projects-won: '5'}
expect:
  learner.hours=1 f1: ['0.281', '0.301']
  learner.hours=3 f1: ['0.332', '0.352']
  learner.hours=10 f1: ['0.388', '0.408']
  learner.hours=30 f1: ['0.413', '0.433']
  learner.hours=100 f1: ['0.404', '0.424']
  learner.hours=300 f1: ['0.419', '0.439']
  learner.hours=1000 f1: ['0.421', '0.441']
  learner.hours=3000 f1: ['0.417', '0.437']
  learner.hours=10000 f1: ['0.416', '0.436']
  f1:
    local: ['0.424', '0.444']
    timed-heuristic: ['0.404', '0.424']
by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
claims:
- {claim: 'With a limit of 100 hours, the heuristic beats local change on five of the six projects.', if: projects-won >=
    5}
- claim: A time limit raises precision on OpenCV and Swift.
  if: [opencv learner.hours=100 precision beats opencv learner.hours=10000 precision, swift learner.hours=100 precision beats
      swift learner.hours=10000 precision]
tasks:
- task: classify
  dataset: {use: supplements, pairs: ''}
  training: ''
  systems: [heuristic]
  with: {}
  ablate: &id001 []
  grid:
    learner.hours: ['1', '3', '10', '30', '100', '300', '1000', '3000', '10000']
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [n, precision, recall, f1]
  intervals: [f1]
  by-project: 'true'
  slices: [sure]
  baseline: ''
  resample: auto
  compare: f1
- task: classify
  dataset: {use: supplements, pairs: ''}
  training: ''
  systems: [local, timed-heuristic]
  with: {}
  ablate: *id001
  grid: {}
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [f1]
  intervals: [f1]
  by-project: 'true'
  slices: *id001
  baseline: local
  resample: auto
  compare: f1
