title: 'SupBCFinder, Figure 5: predicting larger pull requests'
about: |
  SUP-N learns from each project's bug-fixing pull requests of up to N commits, and is tested on the pairs of larger ones. The labels here come from the requests themselves. The paper's figure gives no numbers that we could read.
show:
- {table: 'Precision, recall and F-measure', where: '!mean'}
- {bars: 'Figure 5: F-measure on larger pull requests', where: f1 !mean, across: project}
expect:
  requests-3 f1:
    sup-2: ['0.669', '0.689']
  requests-4 f1:
    sup-2: ['0.612', '0.632']
    sup-3: ['0.647', '0.667']
by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
claims:
- {claim: SUP-2 does worst on the pairs of four-commit requests., if: requests-3 sup-2 f1 beats requests-4 sup-2 f1}
- {claim: 'On four-commit requests, SUP-3 does better than SUP-2.', if: requests-4 sup-3 f1 beats requests-4 sup-2 f1}
tasks:
- task: classify
  dataset: {use: requests, size: '3'}
  training: ''
  systems: [sup-2]
  with: {}
  ablate: &id001 []
  grid: {}
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [n, precision, recall, f1]
  intervals: [f1]
  by-project: 'true'
  slices: *id001
  baseline: ''
  resample: auto
  compare: f1
- task: classify
  dataset: {use: requests, size: '4'}
  training: ''
  systems: [sup-2, sup-3]
  with: {}
  ablate: *id001
  grid: {}
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [n, precision, recall, f1]
  intervals: [f1]
  by-project: 'true'
  slices: *id001
  baseline: ''
  resample: auto
  compare: f1
