title: 'Leakage: the same systems under four splits'
about: |
  Over half of the fixes have a backport with almost the same patch or the same message, so shuffled folds often test a commit whose twin was trained on. The split twins keeps those together, project tests on projects never trained on, and time trains on the past. F1 is pooled over folds. The time split tests only its four later periods, where fixes are a larger share of the commits, so its F1 is not comparable with the others; its AUC is.
show:
- {table: F1, where: f1, across: split}
- {table: Against Sabetta and Bezzi, where: gain|delta|p|p-holm}
- {table: Other measures, where: '!f1|gain|delta|p|p-holm'}
- {bars: F1 under each split, where: f1, across: split}
- {precision-recall: HERMES under each split, where: hermes}
expect:
  random sabetta:
    f1: ['0.629', '0.649']
    auc: ['0.875', '0.895']
  random stack-without-issues:
    f1: ['0.683', '0.703']
    auc: ['0.900', '0.920']
  random hermes:
    f1: ['0.691', '0.711']
    auc: ['0.905', '0.925']
  twins sabetta:
    f1: ['0.540', '0.560']
    auc: ['0.817', '0.837']
  twins stack-without-issues:
    f1: ['0.573', '0.593']
    auc: ['0.837', '0.857']
  twins hermes:
    f1: ['0.571', '0.591']
    auc: ['0.839', '0.859']
  project sabetta:
    f1: ['0.455', '0.475']
    auc: ['0.757', '0.777']
  project stack-without-issues:
    f1: ['0.425', '0.445']
    auc: ['0.762', '0.782']
  project hermes:
    f1: ['0.421', '0.441']
    auc: ['0.766', '0.786']
  time sabetta:
    f1: ['0.532', '0.552']
    auc: ['0.751', '0.771']
  time stack-without-issues:
    f1: ['0.398', '0.418']
    auc: ['0.741', '0.761']
  time hermes:
    f1: ['0.393', '0.413']
    auc: ['0.745', '0.765']
claims:
- {claim: HERMES scores higher on shuffled folds than with twins kept together., if: hermes random f1 beats hermes twins f1}
- {claim: HERMES scores lower on unseen projects than with twins kept together., if: hermes twins f1 beats hermes project
    f1}
- {claim: HERMES keeps its lead over Sabetta and Bezzi on unseen projects., if: hermes project f1 beats sabetta project f1}
tasks:
- task: classify
  dataset:
    use: sap
    commits: all
    projects: {}
  training: ''
  systems:
    sabetta: sabetta
    stack-without-issues:
      use: hermes
      views: [message, patch]
    hermes: hermes
  with: {}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: random, folds: '10'}
  - {use: twins, folds: '10'}
  - {use: project, folds: '10'}
  - {use: time, folds: '4'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [n, positives, precision, recall, f1, mcc, auc, ap, found-at-5, found-at-20]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: sabetta
  resample: auto
  compare: f1
