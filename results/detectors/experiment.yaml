title: 'Detectors: ours against the papers'''
about: |
  F1 is pooled over folds. The system fixtrace chooses its threshold on inner folds of each training fold, and so do the two called tuned; the papers' own do not. The split holdout tests the 1,378 commits with a patch among those that VulCurator was tested on; the paper columns there are from the VulCurator paper. Gains are from fixtrace, so a negative one means that fixtrace is ahead.
  Under the label silent, CVE ids and the plainest security words are removed from messages and issues, or the message is not read at all. The last table changes one thing at a time, on five folds of unseen projects, and compares rankings only.
show:
- {table: F1, where: f1 !silent|parts, across: split}
- {table: Against fixtrace, where: gain|delta|p|p-holm !silent|parts}
- {table: Other measures, where: n|precision|recall|mcc|auc|ap !silent|parts}
- {table: Without security words, where: silent !delta|p}
- {table: One change at a time (gain in average precision), where: parts !delta}
- {bars: F1 under each split, where: f1 !silent|parts, across: split}
- {precision-recall: On unseen projects, where: project sabetta|hermes|fixtrace !silent|parts}
paper:
  hermes holdout: {n: '1426', f1: '0.68'}
expect:
  random f1:
    sabetta: ['0.629', '0.649']
    sabetta-tuned: ['0.648', '0.668']
    hermes: ['0.691', '0.711']
    hermes-tuned: ['0.691', '0.711']
    fixtrace: ['0.815', '0.835']
  twins f1:
    sabetta: ['0.540', '0.560']
    sabetta-tuned: ['0.530', '0.550']
    hermes: ['0.571', '0.591']
    hermes-tuned: ['0.591', '0.611']
    fixtrace: ['0.666', '0.686']
  project f1:
    sabetta: ['0.455', '0.475']
    sabetta-tuned: ['0.449', '0.469']
    hermes: ['0.421', '0.441']
    hermes-tuned: ['0.476', '0.496']
    fixtrace: ['0.594', '0.614']
  holdout f1:
    sabetta: ['0.678', '0.698']
    sabetta-tuned: ['0.676', '0.696']
    hermes: ['0.706', '0.726']
    hermes-tuned: ['0.738', '0.758']
    fixtrace: ['0.815', '0.835']
  twins silent f1:
    hermes-masked: ['0.498', '0.518']
    fixtrace-masked: ['0.643', '0.663']
    fixtrace-patch-only: ['0.617', '0.637']
  project silent f1:
    hermes-masked: ['0.329', '0.349']
    fixtrace-masked: ['0.565', '0.585']
    fixtrace-patch-only: ['0.544', '0.564']
  project parts ap:
    ours: ['0.663', '0.683']
    starting-point: ['0.632', '0.652']
    no-contrast: ['0.653', '0.673']
    no-topics: ['0.660', '0.680']
    tests-not-apart: ['0.654', '0.674']
    words-of-3-projects: ['0.651', '0.671']
    once-per-twin: ['0.662', '0.682']
    with-issues: ['0.665', '0.685']
    stack-of-views: ['0.667', '0.687']
    stack-of-trees: ['0.658', '0.678']
    ours-without-shape: ['0.659', '0.679']
    ours-without-letters: ['0.658', '0.678']
claims:
- claim: On unseen projects, fixtrace beats HERMES and Sabetta and Bezzi, even with their thresholds tuned.
  if: [fixtrace project f1 beats hermes project f1, fixtrace project f1 beats hermes-tuned project f1, fixtrace project f1
      beats sabetta project f1, fixtrace project f1 beats sabetta-tuned project f1]
- {claim: 'On VulCurator''s split, fixtrace leads the 0.79 that VulCurator reports.', if: fixtrace holdout f1 - 0.79 >= 0.02,
  remark: 'That split is shuffled, so twins flatter both. Without VulCurator''s predictions there is no paired test.'}
tasks:
- task: classify
  dataset:
    use: sap
    commits: all
    projects: {}
  training: ''
  systems:
    sabetta: sabetta
    sabetta-tuned: {use: sabetta, best-threshold: 'true'}
    hermes: hermes
    hermes-tuned: {use: hermes, best-threshold: 'true'}
    fixtrace: fixtrace
  with: {}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: random, folds: '10'}
  - {use: twins, folds: '10'}
  - {use: project, folds: '10'}
  - {use: holdout, test: vulcurator}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [n, precision, recall, f1, mcc, auc, ap]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: fixtrace
  resample: auto
  compare: f1
- task: classify
  dataset:
    use: sap
    commits: all
    projects: {}
  training: ''
  systems:
    hermes-masked:
      use: hermes
      views:
      - {use: message, masked: 'true'}
      - patch
      - {use: issue, masked: 'true'}
    fixtrace-masked:
      use: fixtrace
      views:
      - {use: phrases, masked: 'true'}
      - {use: letters, masked: 'true'}
      - {use: message-topics, masked: 'true'}
      - source-change
      - test-change
      - patch
      - patch-topics
      - paths
      - shape
    fixtrace-patch-only:
      use: fixtrace
      views: [source-change, test-change, patch, patch-topics, paths, shape]
  with: {}
  ablate: *id001
  grid: {}
  splits:
  - {use: twins, folds: '5'}
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: silent
  measures: [precision, recall, f1, auc]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: hermes-masked
  resample: auto
  compare: f1
- task: classify
  dataset:
    use: sap
    commits: all
    projects: {}
  training: ''
  systems:
    ours: fixtrace
    starting-point:
      use: fixtrace
      views: [phrases, letters, net-change, patch, paths]
      learner:
        use: tfidf
        weights: {phrases: '0.8', letters: '0.8', patch: '0.6', paths: '0.5'}
        learner: {use: svm, c: '0.3', loss: squared-hinge, balanced: 'true'}
    no-contrast: {use: fixtrace, learner.contrast: '0'}
    no-topics:
      use: fixtrace
      views: [phrases, letters, source-change, test-change, patch, paths, shape]
    tests-not-apart:
      use: fixtrace
      views: [phrases, letters, message-topics, net-change, patch, patch-topics, paths, shape]
    words-of-3-projects: {use: fixtrace, learner.min-projects: '3'}
    once-per-twin:
      use: fixtrace
      learner.learner:
        use: once-per-twin
        learner: {use: svm, c: '0.2', loss: squared-hinge, balanced: 'true'}
    with-issues:
      use: fixtrace
      views: [phrases, letters, message-topics, source-change, test-change, patch, patch-topics, paths, shape, issue]
      linker: fielded
      learner.weights.issue: '0.5'
    stack-of-views:
      use: fixtrace
      combiner: {use: stack, out-of-fold: 'true'}
    stack-of-trees:
      use: fixtrace
      combiner: {use: stack, out-of-fold: 'true', learner: trees}
  with: {best-threshold: 'false'}
  ablate:
    system: ours
    how: leave-one-out
    views: [shape, letters]
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: parts
  measures: [auc, ap]
  intervals: *id001
  by-project: 'false'
  slices: *id001
  baseline: ours
  resample: auto
  compare: ap
