title: 'SupBCFinder, Table IV: the heuristic'
about: |
  A pair is supplementary if the messages share a noun or the patches a line. The row "all" pools the projects, "mean" averages them, and "sure" leaves out the pairs whose label is marked as doubtful. With so few positives in a project, read the counts and intervals before the F-measure.
paper:
  wordpress-android: {positives: '19', precision: '0.500', recall: '1.000', f1: '0.667'}
  atom: {positives: '22', precision: '0.526', recall: '0.909', f1: '0.667'}
  moby: {positives: '28', precision: '0.542', recall: '0.929', f1: '0.684'}
  opencv: {positives: '17', precision: '0.429', recall: '0.882', f1: '0.577'}
  kubernetes: {positives: '16', precision: '0.452', recall: '0.875', f1: '0.596'}
  swift: {positives: '17', precision: '0.302', recall: '0.941', f1: '0.457'}
expect:
  precision: ['0.281', '0.301']
  recall: ['0.785', '0.805']
  f1: ['0.416', '0.436']
by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
claims:
- claim: The heuristic finds nearly all supplementary commits (87.5% or more in each project).
  if: [wordpress-android recall >= 0.845, atom recall >= 0.845, moby recall >= 0.845, opencv recall >= 0.845, kubernetes recall
      >= 0.845, swift recall >= 0.845]
- claim: The heuristic has many false positives (precision of 54.2% at best).
  if: [wordpress-android precision <= 0.572, atom precision <= 0.572, moby precision <= 0.572, opencv precision <= 0.572,
    kubernetes precision <= 0.572, swift precision <= 0.572]
- claim: The heuristic's precision is 30.2% at worst.
  if: [wordpress-android precision >= 0.272, atom precision >= 0.272, moby precision >= 0.272, opencv precision >= 0.272,
    kubernetes precision >= 0.272, swift precision >= 0.272]
tasks:
- task: classify
  dataset: {use: supplements, pairs: ''}
  training: ''
  systems: [heuristic]
  with: {}
  ablate: []
  grid: {}
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [positives, tp, fp, precision, recall, f1]
  intervals: [f1]
  by-project: 'true'
  slices: [sure]
  baseline: ''
  resample: auto
  compare: f1
