title: 'SupBCFinder, RQ3: the heuristic against the baselines'
about: |
  What the paper says of its heuristic beside Table IV and in its conclusion. The timed heuristic has a limit of 100 hours. The row "all" pools the projects, and gains are from the sliding window. A project has 3 to 27 positives, so one pair can decide a comparison within it.
show:
- {table: Pooled over projects, where: all tp|fp|precision|recall|f1|gain|projects-won}
- {table: Precision by project, where: '!all !mean precision', across: system}
- {table: Recall by project, where: '!all !mean recall', across: system}
- {table: F-measure by project, where: '!all !mean f1', across: system}
expect:
  precision:
    window: ['0.108', '0.128']
    local: ['0.338', '0.358']
    heuristic: ['0.281', '0.301']
    timed-heuristic: ['0.278', '0.298']
    sup-2: ['0.354', '0.374']
  recall:
    window: ['0.448', '0.468']
    local: ['0.568', '0.588']
    heuristic: ['0.785', '0.805']
    timed-heuristic: ['0.725', '0.745']
    sup-2: ['0.653', '0.673']
  f1:
    window: ['0.178', '0.198']
    local: ['0.424', '0.444']
    heuristic: ['0.416', '0.436']
    timed-heuristic: ['0.404', '0.424']
    sup-2: ['0.460', '0.480']
by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
claims:
- claim: The heuristic always outperforms the sliding window.
  if: [heuristic f1 beats window f1, wordpress-android heuristic f1 > wordpress-android window f1, atom heuristic f1 > atom
      window f1, moby heuristic f1 > moby window f1, opencv heuristic f1 > opencv window f1, kubernetes heuristic f1 > kubernetes
      window f1, swift heuristic f1 > swift window f1]
- claim: The heuristic has higher precision and recall than the sliding window.
  if: [heuristic precision beats window precision, heuristic recall beats window recall]
  remark: The conclusion does not say that of each project, so they are pooled.
- {claim: 'With a time limit, the heuristic outperforms the sliding window.', if: timed-heuristic f1 beats window f1}
- {claim: The heuristic gives more false positives than SupBCFinder., if: heuristic fp > sup-2 fp}
- claim: The heuristic does worse than local change on OpenCV and Swift.
  if: [opencv local f1 > opencv heuristic f1, swift local f1 > swift heuristic f1]
tasks:
- task: classify
  dataset: {use: supplements, pairs: ''}
  training: ''
  systems: [window, local, heuristic, timed-heuristic, sup-2]
  with: {}
  ablate: &id001 []
  grid: {}
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [positives, tp, fp, precision, recall, f1]
  intervals: [f1]
  by-project: 'true'
  slices: *id001
  baseline: window
  resample: auto
  compare: f1
