title: 'Advisories: today''s fixes, in eight languages'
bundled: 'false'
about: |
  A fix's place is the share of its repository's other sampled commits that score higher. top-1 and top-5 are the shares of fixes placed within 1% and 5%, and place-auc is one less the mean place. Silent fixes have no id or security word in their message. Only repositories outside the SAP data are measured, since the model of release 0.1.0 learned from the others. Many of the highest-scoring other commits are fixes that no advisory lists, so no system can reach 1.
  The detector polyglot was designed without a fifth of the repositories. The split holdout trains on the rest and tests on those.
show:
- {table: Fixes in unseen projects, where: project positives|top-1|top-5|place-auc !parts !c/c++|go|java|javascript/typescript|php|python|ruby|rust|silent}
- {table: Silent fixes in unseen projects, where: project silent positives|top-1|top-5|place-auc !parts}
- {table: 'Fixes in the top 5%, by language', where: project top-5 c/c++|go|java|javascript/typescript|php|python|ruby|rust,
  across: system}
- {table: By lines read, where: project top-5-by-lines|top-20-by-lines !c/c++|go|java|javascript/typescript|php|python|ruby|rust|silent}
- {table: Trained on the past and tested on the future, where: time positives|top-1|top-5|place-auc}
- {table: On the repositories that were set aside, where: holdout positives|top-1|top-5|place-auc}
- {table: What each part adds (gain in the top 5%), where: parts top-1|top-5|place-auc|gain|p-holm !silent}
- {table: 'What each part adds, on silent fixes', where: parts silent}
- {bars: 'Fixes in the top 5%, by language', where: project top-5 c/c++|go|java|javascript/typescript|php|python|ruby|rust
    keywords|hermes-no-issues|release-0.1.0|polyglot, across: setting, axis: Language}
claims:
- claim: On unseen projects, polyglot puts more fixes in the top 5% than keywords and both papers' systems.
  if: [polyglot project top-5 beats keywords project top-5, polyglot project top-5 beats sabetta project top-5, polyglot project
      top-5 beats hermes-no-issues project top-5]
- claim: The detector polyglot is ahead of keywords in every language.
  if: [polyglot c/c++ top-5 > keywords c/c++ top-5, polyglot go top-5 > keywords go top-5, polyglot java top-5 > keywords
      java top-5, polyglot javascript/typescript top-5 > keywords javascript/typescript top-5, polyglot php top-5 > keywords
      php top-5, polyglot python top-5 > keywords python top-5, polyglot ruby top-5 > keywords ruby top-5, polyglot rust top-5
      > keywords rust top-5]
- {claim: 'By lines read, polyglot beats taking the smallest commits first.', if: polyglot project top-5-by-lines beats smallest-first
    project top-5-by-lines}
- claim: HERMES's method carries to other languages and years; without issues, it beats keywords on unseen projects and on
    the future.
  if: [hermes-no-issues project top-5 beats keywords project top-5, hermes-no-issues time top-5 beats keywords time top-5]
expect:
  keywords project top-5: ['0.400', '0.420']
  keywords silent project top-5: ['0.000', '0.010']
  sabetta project top-5: ['0.261', '0.281']
  sabetta silent project top-5: ['0.135', '0.155']
  hermes-no-issues project top-5: ['0.431', '0.451']
  hermes-no-issues silent project top-5: ['0.212', '0.232']
  polyglot project top-1: ['0.390', '0.410']
  polyglot project top-5: ['0.627', '0.647']
  polyglot project top-5-by-lines: ['0.798', '0.818']
  polyglot silent project top-5: ['0.397', '0.417']
  keywords time top-5: ['0.357', '0.377']
  keywords silent time top-5: ['0.000', '0.010']
  sabetta time top-5: ['0.214', '0.234']
  sabetta silent time top-5: ['0.101', '0.121']
  hermes-no-issues time top-5: ['0.395', '0.415']
  hermes-no-issues silent time top-5: ['0.220', '0.240']
  polyglot time top-1: ['0.364', '0.384']
  polyglot time top-5: ['0.627', '0.647']
  polyglot time top-5-by-lines: ['0.755', '0.775']
  polyglot silent time top-5: ['0.456', '0.476']
  keywords holdout top-5: ['0.308', '0.328']
  keywords silent holdout top-5: ['0.000', '0.010']
  sabetta holdout top-5: ['0.230', '0.250']
  sabetta silent holdout top-5: ['0.102', '0.122']
  hermes-no-issues holdout top-5: ['0.360', '0.380']
  hermes-no-issues silent holdout top-5: ['0.179', '0.199']
  polyglot holdout top-1: ['0.281', '0.301']
  polyglot holdout top-5: ['0.540', '0.560']
  polyglot holdout top-5-by-lines: ['0.843', '0.863']
  polyglot silent holdout top-5: ['0.344', '0.364']
  release-0.1.0 project top-5: ['0.426', '0.446']
  release-0.1.0 silent project top-5: ['0.237', '0.257']
  ours parts project top-5: ['0.627', '0.647']
  trees-alone parts project top-5: ['0.625', '0.645']
  message-alone parts project top-5: ['0.574', '0.594']
  patch-alone parts project top-5: ['0.425', '0.445']
  without-silent parts project top-5: ['0.623', '0.643']
  ours-without-patch-numbers parts project top-5: ['0.627', '0.647']
  ours-without-skeletons parts project top-5: ['0.629', '0.649']
  ours-without-surroundings parts project top-5: ['0.631', '0.651']
  ours-without-test-edit parts project top-5: ['0.627', '0.647']
tasks:
- task: classify
  dataset: {use: advisories, small: 'false', design: 'false'}
  training: ''
  systems:
    keywords: keywords
    smallest-first: smallest-first
    sabetta: sabetta
    hermes-no-issues:
      use: hermes
      views: [message, patch]
    polyglot: {use: polyglot, best-threshold: 'false'}
  with: {}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: outside-sap
  label: ''
  measures: [positives, top-1, top-5, place-auc, top-5-by-lines, top-20-by-lines]
  intervals: [top-5]
  by-project: 'false'
  slices: [silent, c/c++, go, java, javascript/typescript, php, python, ruby, rust]
  baseline: keywords
  compare: top-5
- task: classify
  dataset: {use: advisories, small: 'false', design: 'false'}
  training: ''
  systems:
    keywords: keywords
    smallest-first: smallest-first
    sabetta: sabetta
    hermes-no-issues:
      use: hermes
      views: [message, patch]
    polyglot: {use: polyglot, best-threshold: 'false'}
  with: {}
  ablate: *id001
  grid: {}
  splits:
  - {use: time, folds: '2'}
  - {use: holdout, test: set-aside}
  seeds: ['1']
  average: pooled
  measured: outside-sap
  label: ''
  measures: [positives, top-1, top-5, place-auc, top-5-by-lines, top-20-by-lines]
  intervals: [top-5]
  by-project: 'false'
  slices: [silent]
  baseline: ''
  compare: f1
- task: classify
  dataset: {use: advisories, small: 'false', design: 'false'}
  training: ''
  systems:
    release-0.1.0: {use: saved, model: models/detector-0.1.0.json.gz}
  with: {}
  ablate: *id001
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: outside-sap
  label: ''
  measures: [positives, top-1, top-5, place-auc, top-5-by-lines, top-20-by-lines]
  intervals: [top-5]
  by-project: 'false'
  slices: [silent, c/c++, go, java, javascript/typescript, php, python, ruby, rust]
  baseline: ''
  compare: f1
- task: classify
  dataset: {use: advisories, small: 'false', design: 'false'}
  training: ''
  systems:
    ours: {use: polyglot, best-threshold: 'false'}
    trees-alone:
      use: polyglot
      combiner.add: *id001
    message-alone:
      use: polyglot
      views: [phrases, subject, message-topics, silent-phrases, silent-subject, silent-message-topics, message-numbers]
    patch-alone:
      use: polyglot
      views: [source-edit, test-edit, doc-edit, edit-topics, skeletons, surroundings, paths, roles, patch-numbers]
    without-silent:
      use: polyglot
      views: [phrases, subject, message-topics, source-edit, test-edit, doc-edit, edit-topics, skeletons, surroundings, paths,
        roles, message-numbers, patch-numbers]
  with: {best-threshold: 'false'}
  ablate:
    system: ours
    views: [patch-numbers, skeletons, surroundings, test-edit]
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: outside-sap
  label: parts
  measures: [top-1, top-5, place-auc]
  intervals: *id001
  by-project: 'false'
  slices: [silent]
  baseline: ours
  compare: top-5
