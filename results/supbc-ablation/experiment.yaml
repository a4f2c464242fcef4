title: 'SupBCFinder, sections III-C and IV-D: the features that it rejected'
about: |
  Each rejected feature is added alone to SUP-N, which learns from the tested project's pull requests. The feature lsa is the cosine of the two messages by latent semantic analysis of the training pairs' messages, and co-change is the paper's file association: how often the two commits' files changed together before the fix. The paper only cites their sources, and gives no numbers. Scores are pooled over projects, and gains are from SUP-2.
show:
- {table: On the labelled pairs, where: supplements tp|fp|precision|recall|f1|gain}
- {table: On the pairs of larger pull requests, where: requests-3|requests-4 precision|recall|f1}
- {table: 'Rank by Fisher score, with edit distance as a ninth feature', where: rank, across: project}
expect:
  supplements f1:
    sup-2: ['0.460', '0.480']
    sup-2-plus-lsa: ['0.450', '0.470']
    sup-3: ['0.458', '0.478']
    sup-3-plus-lsa: ['0.421', '0.441']
    sup-4: ['0.425', '0.445']
    sup-4-plus-lsa: ['0.416', '0.436']
    sup-2-plus-co-change: ['0.414', '0.434']
    sup-2-plus-edit-similarity: ['0.454', '0.474']
    sup-2-plus-same-author: ['0.274', '0.294']
    sup-3-plus-co-change: ['0.418', '0.438']
    sup-4-plus-co-change: ['0.415', '0.435']
  requests-3 f1:
    sup-2: ['0.668', '0.688']
    sup-2-plus-lsa: ['0.739', '0.759']
    sup-2-plus-co-change: ['0.739', '0.759']
  requests-4 f1:
    sup-2: ['0.611', '0.631']
    sup-2-plus-lsa: ['0.699', '0.719']
    sup-3: ['0.647', '0.667']
    sup-3-plus-lsa: ['0.722', '0.742']
    sup-2-plus-co-change: ['0.697', '0.717']
    sup-3-plus-co-change: ['0.729', '0.749']
  edit-similarity projects-in-top: ['5', '5']
by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
claims:
- {claim: Adding the author gives more false positives., if: sup-2-plus-same-author fp > sup-2 fp}
- {claim: Adding the association of changed files gives more false positives., if: sup-2-plus-co-change fp > sup-2 fp}
- {claim: Adding the dependency of changed files gives more false positives., remark: 'The paper does not say what a dependency
    is or which tool found them. It takes an analysis of each project''s language at each commit, so a verdict would be on
    our analysis rather than on the paper.'}
- {claim: The messages' edit distance ranks well on the training pairs., if: edit-similarity projects-in-top >= 4, remark: We
    read that as among the top four in most projects.}
- {claim: The messages' edit distance does not improve the results on the test pairs., if: sup-2-plus-edit-similarity gain
    < 0.02}
- claim: With LSA, SUP-N predicts the pairs of larger pull requests better.
  if: [requests-3 sup-2-plus-lsa f1 beats requests-3 sup-2 f1, requests-4 sup-2-plus-lsa f1 beats requests-4 sup-2 f1, requests-4
      sup-3-plus-lsa f1 beats requests-4 sup-3 f1]
- claim: With LSA, SUP-N has a lower F-measure on the test pairs.
  if: [supplements sup-2 f1 beats supplements sup-2-plus-lsa f1, supplements sup-3 f1 beats supplements sup-3-plus-lsa f1,
    supplements sup-4 f1 beats supplements sup-4-plus-lsa f1]
- claim: With file association, SUP-N predicts the pairs of larger pull requests better.
  if: [requests-3 sup-2-plus-co-change f1 beats requests-3 sup-2 f1, requests-4 sup-2-plus-co-change f1 beats requests-4 sup-2
      f1, requests-4 sup-3-plus-co-change f1 beats requests-4 sup-3 f1]
- claim: With file association, SUP-N has a lower F-measure on the test pairs.
  if: [supplements sup-2 f1 beats supplements sup-2-plus-co-change f1, supplements sup-3 f1 beats supplements sup-3-plus-co-change
      f1, supplements sup-4 f1 beats supplements sup-4-plus-co-change f1]
- claim: SupBCFinder was right to reject LSA and file association.
  if: [sup-2-plus-lsa gain < 0.02, sup-2-plus-co-change gain < 0.02]
  remark: A feature is rightly rejected if it lacks the lead that beating SUP-2 would take.
- claim: SupBCFinder has lower precision and higher recall on the test pairs than on those of pull requests.
  if: [requests-3 sup-2 precision beats supplements sup-2 precision, requests-4 sup-2 precision beats supplements sup-2 precision,
    supplements sup-2 recall beats requests-3 sup-2 recall, supplements sup-2 recall beats requests-4 sup-2 recall]
tasks:
- task: classify
  dataset: {use: supplements, pairs: ''}
  training: ''
  systems:
    sup-2: sup-2
    sup-2-plus-lsa: sup-2-plus-lsa
    sup-3: sup-3
    sup-3-plus-lsa: {use: sup-2-plus-lsa, max-commits: '3'}
    sup-4: sup-4
    sup-4-plus-lsa: {use: sup-2-plus-lsa, max-commits: '4'}
  with: {}
  ablate:
  - system: sup-2
    how: add-one
    views: [co-change, edit-similarity, same-author]
  - system: sup-3
    how: add-one
    views: [co-change]
  - system: sup-4
    how: add-one
    views: [co-change]
  grid: {}
  splits: [within-project]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [tp, fp, precision, recall, f1]
  intervals: [f1]
  by-project: 'false'
  slices: &id001 []
  baseline: sup-2
  resample: auto
  compare: f1
- task: classify
  dataset: {use: requests, size: '3'}
  training: ''
  systems: [sup-2, sup-2-plus-lsa]
  with: {}
  ablate:
    system: sup-2
    how: add-one
    views: [co-change]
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
  baseline: ''
  resample: auto
  compare: f1
- task: classify
  dataset: {use: requests, size: '4'}
  training: ''
  systems:
    sup-2: sup-2
    sup-2-plus-lsa: sup-2-plus-lsa
    sup-3: sup-3
    sup-3-plus-lsa: {use: sup-2-plus-lsa, max-commits: '3'}
  with: {}
  ablate:
  - system: sup-2
    how: add-one
    views: [co-change]
  - system: sup-3
    how: add-one
    views: [co-change]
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
  baseline: ''
  resample: auto
  compare: f1
- task: rank-features
  dataset: {use: requests, size: '2'}
  system:
    use: sup-2
    views: [T1, D1, C1, C2, C3, C4, C5, C6, edit-similarity]
  top: '4'
