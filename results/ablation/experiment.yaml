title: 'Ablation: where do the papers'' gains come from?'
about: |
  HERMES differs from its baseline in two ways at once, issues and stacking, and the paper measures them only together. Here each is added alone, and the message SVM stands alone too, under the paper's shuffled folds, with F1 pooled over folds. A gain is the difference in F1 from the baseline, p is from a paired permutation test, and delta is Cliff's over the folds.
  For SupBCFinder, each feature is left out in turn, and each of three others is added. The view file-association is the share of files that both commits change. The paper's file association is the view co-change, and the experiment supbc-ablation judges what the paper says of it.
show:
- {table: 'Issues and stacking, against Sabetta and Bezzi', where: factors !p}
- {table: Variants against HERMES, where: variants !precision|recall}
- {table: Pair features against SUP-2, where: supplements !precision|recall}
- {bars: F1 with and without issues and stacking, where: factors precision|recall|f1, across: system}
expect:
  sap random factors f1:
    sabetta: ['0.629', '0.649']
    message-alone: ['0.673', '0.693']
    sabetta-plus-issue: ['0.559', '0.579']
    stack-without-issues: ['0.683', '0.703']
    hermes: ['0.691', '0.711']
  sap random variants f1:
    hermes: ['0.691', '0.711']
    out-of-fold: ['0.701', '0.721']
    bounded-calibration: ['0.666', '0.686']
    mean-of-three: ['0.537', '0.557']
    mean-of-three-plain-platt: ['0.166', '0.186']
    patch-uncalibrated: ['0.584', '0.604']
    patch-plain-platt: ['0.382', '0.402']
    vote-of-three: ['0.689', '0.709']
    explicit-links-only: ['0.687', '0.707']
    same-project: ['0.683', '0.703']
    five-documents-everywhere: ['0.677', '0.697']
    tfidf-floor-as-in-paper: ['0.691', '0.711']
    tfidf-floor-on-issues: ['0.691', '0.711']
    same-period: ['0.689', '0.709']
    file-relevance: ['0.691', '0.711']
    hermes-only-message: ['0.672', '0.692']
    hermes-only-patch: ['0.588', '0.608']
    hermes-only-issue: ['0.464', '0.484']
    hermes-only-message+patch: ['0.683', '0.703']
    hermes-only-message+issue: ['0.677', '0.697']
    hermes-only-patch+issue: ['0.544', '0.564']
  supplements within-project f1:
    sup-2: ['0.460', '0.480']
    sup-2-without-T1: ['0.476', '0.496']
    sup-2-without-D1: ['0.467', '0.487']
    sup-2-without-C1: ['0.450', '0.470']
    sup-2-without-C2: ['0.460', '0.480']
    sup-2-without-C3: ['0.456', '0.476']
    sup-2-without-C4: ['0.460', '0.480']
    sup-2-without-C5: ['0.464', '0.484']
    sup-2-without-C6: ['0.460', '0.480']
    sup-2-plus-edit-similarity: ['0.461', '0.481']
    sup-2-plus-file-association: ['0.418', '0.438']
    sup-2-plus-same-author: ['0.274', '0.294']
claims:
- {claim: The message SVM alone beats Sabetta and Bezzi's OR of message and patch., if: message-alone f1 beats sabetta f1}
- {claim: Stacking the patch on the message beats the message alone., if: stack-without-issues f1 beats message-alone f1}
- {claim: Adding issues beats the stack without them., if: factors hermes f1 beats stack-without-issues f1}
- {claim: SupBCFinder was right to reject message edit distance., by: 'Identifying Supplementary Bug-fix Commits (SupBCFinder).
    Ji et al., COMPSAC 2018', if: sup-2-plus-edit-similarity gain < 0.02, remark: A feature is rightly rejected if it lacks
    the lead that beating SUP-2 would take.}
- {claim: The share of files in common does not improve SUP-2., if: sup-2-plus-file-association gain < 0.02}
- {claim: SupBCFinder was right to reject the same author., by: 'Identifying Supplementary Bug-fix Commits (SupBCFinder).
    Ji et al., COMPSAC 2018', if: sup-2-plus-same-author gain < 0.02}
tasks:
- task: classify
  dataset:
    use: sap
    commits: all
    projects: {}
  training: ''
  systems:
    sabetta: sabetta
    message-alone:
      use: sabetta
      views: [message]
    sabetta-plus-issue: {use: hermes, combiner: or}
    stack-without-issues:
      use: hermes
      views: [message, patch]
    hermes: hermes
  with: {}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: random, folds: '10'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: factors
  measures: [precision, recall, f1]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: sabetta
  resample: auto
  compare: f1
- task: classify
  dataset:
    use: sap
    commits: all
    projects: {}
  training: ''
  systems:
    hermes: hermes
    out-of-fold:
      use: hermes
      combiner: {use: stack, out-of-fold: 'true'}
    bounded-calibration: {use: hermes, combiner.calibration: bounded}
    mean-of-three: {use: hermes, combiner: mean}
    mean-of-three-plain-platt:
      use: hermes
      combiner: {use: mean, calibration: plain}
    patch-uncalibrated:
      use: sabetta
      views: [patch]
    patch-plain-platt:
      use: hermes
      views: [patch]
      combiner.calibration: plain
    vote-of-three: {use: hermes, combiner: vote}
    explicit-links-only: {use: hermes, coverage: '0'}
    same-project: {use: hermes, same-project: 'true'}
    five-documents-everywhere:
      use: hermes
      min-documents: {message: '5', patch: '5', issue: '5'}
    tfidf-floor-as-in-paper:
      use: hermes
      tfidf-floor: {message: '0.05', patch: '0.05'}
    tfidf-floor-on-issues:
      use: hermes
      tfidf-floor: {issue: '0.005'}
    same-period: {use: hermes, same-period: 'true'}
    file-relevance:
      use: hermes
      linker: {use: frlink, file-relevance: 'true'}
  with: {}
  ablate: {system: hermes, how: subsets}
  grid: {}
  splits:
  - {use: random, folds: '10'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: variants
  measures: [precision, recall, f1]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: hermes
  resample: auto
  compare: f1
- task: classify
  dataset: {use: supplements, pairs: ''}
  training: ''
  systems: [sup-2]
  with: {}
  ablate:
  - {system: sup-2, how: leave-one-out}
  - system: sup-2
    how: add-one
    views: [edit-similarity, file-association, same-author]
  grid: {}
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [precision, recall, f1]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: sup-2
  resample: auto
  compare: f1
