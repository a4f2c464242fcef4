title: 'SupBCFinder, Figure 6: against the baselines'
about: |
  Each project's SUP-N learns from that project's pull requests. The row "all" pools the projects, "mean" averages them as the paper does, and "sure" leaves out the pairs whose label is marked as doubtful. Our scores are far below the paper's mean F of 76.2%. Since the labels are not the paper's, that neither confirms nor refutes its figure.
show:
- {table: Over all projects, where: all|mean n|positives|tp|fp|precision|recall|f1}
- {table: Against local change, where: gain|p|p-holm|projects-won|p-mann-whitney}
- {table: By project, where: '!all !mean positives|tp|fp|precision|recall|f1'}
- {bars: 'Figure 6: the baselines and SupBCFinder, on model-labelled pairs (not the paper''s)', where: '!all !mean precision|recall|f1',
  across: system, panels: project}
paper:
  sup-2: {n: '600', positives: '119', mean f1: '0.762', projects-won: '6', p-mann-whitney: '0.004998'}
expect:
  f1:
    window: ['0.178', '0.198']
    local: ['0.424', '0.444']
    sup-2: ['0.460', '0.480']
    sup-2 mean: ['0.425', '0.445']
    sup-3: ['0.458', '0.478']
    sup-4: ['0.431', '0.451']
by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
claims:
- {claim: Local change beats the sliding window., if: local f1 beats window f1}
- {claim: SupBCFinder beats the sliding window., if: sup-2 f1 beats window f1}
- {claim: SupBCFinder is significantly better than local change., if: sup-2 f1 beats local f1}
- claim: SupBCFinder has higher precision than the sliding window in all six projects.
  if: [sup-2 precision beats window precision, wordpress-android sup-2 precision > wordpress-android window precision, atom
      sup-2 precision > atom window precision, moby sup-2 precision > moby window precision, opencv sup-2 precision > opencv
      window precision, kubernetes sup-2 precision > kubernetes window precision, swift sup-2 precision > swift window precision]
- claim: SupBCFinder has higher recall than the sliding window in all six projects.
  if: [sup-2 recall beats window recall, wordpress-android sup-2 recall > wordpress-android window recall, atom sup-2 recall
      > atom window recall, moby sup-2 recall > moby window recall, opencv sup-2 recall > opencv window recall, kubernetes
      sup-2 recall > kubernetes window recall, swift sup-2 recall > swift window recall]
- claim: SupBCFinder has higher precision than local change in all six projects.
  if: [sup-2 precision beats local precision, wordpress-android sup-2 precision > wordpress-android local precision, atom
      sup-2 precision > atom local precision, moby sup-2 precision > moby local precision, opencv sup-2 precision > opencv
      local precision, kubernetes sup-2 precision > kubernetes local precision, swift sup-2 precision > swift local precision]
- claim: SupBCFinder has higher recall than local change in all six projects.
  if: [sup-2 recall beats local recall, wordpress-android sup-2 recall > wordpress-android local recall, atom sup-2 recall
      > atom local recall, moby sup-2 recall > moby local recall, opencv sup-2 recall > opencv local recall, kubernetes sup-2
      recall > kubernetes local recall, swift sup-2 recall > swift local recall]
- claim: SupBCFinder's precision on the test pairs is low, and its recall high.
  if: [wordpress-android sup-2 recall > wordpress-android sup-2 precision, atom sup-2 recall > atom sup-2 precision, moby
      sup-2 recall > moby sup-2 precision, opencv sup-2 recall > opencv sup-2 precision, kubernetes sup-2 recall > kubernetes
      sup-2 precision, swift sup-2 recall > swift sup-2 precision]
- claim: SupBCFinder finds most supplementary commits.
  if: [wordpress-android sup-2 recall > 0.5, atom sup-2 recall > 0.5, moby sup-2 recall > 0.5, opencv sup-2 recall > 0.5,
    kubernetes sup-2 recall > 0.5, swift sup-2 recall > 0.5]
- claim: SupBCFinder gives few false positives.
  if: [wordpress-android sup-2 precision > 0.5, atom sup-2 precision > 0.5, moby sup-2 precision > 0.5, opencv sup-2 precision
      > 0.5, kubernetes sup-2 precision > 0.5, swift sup-2 precision > 0.5]
  remark: We read few as fewer than its true positives.
- claim: N = 2 works best.
  if: [sup-2 f1 beats sup-3 f1, sup-2 f1 beats sup-4 f1]
- {claim: SupBCFinder has a mean F-measure of 76.2%., remark: 'That needs the paper''s own pairs and labels, which were never
    published.'}
tasks:
- task: classify
  dataset: {use: supplements, pairs: ''}
  training: ''
  systems: [window, local, sup-2, sup-3, sup-4]
  with: {}
  ablate: []
  grid: {}
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [n, positives, tp, fp, precision, recall, f1]
  intervals: [f1]
  by-project: 'true'
  slices: [sure]
  baseline: local
  resample: auto
  compare: f1
