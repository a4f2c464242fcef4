title: 'Advisories: today''s fixes, in eight languages'
bundled: 'false'
about: |
  A fix's place is the share of its repository's other sampled commits that score higher. top-1 and top-5 are the shares of fixes placed within 1% and 5%, and place-auc is one less the mean place. Only repositories outside the SAP data are measured. Many of the highest-scoring other commits are fixes that no advisory lists, so no system can reach 1. These are fixes that an advisory links to; on other fixes a detector may do worse.
  keywords ranks by all of the toolkit's word lists, and message-alone is polyglot without the patch. A fix is silent if none of those lists finds anything in its message, so keywords misses silent fixes by definition. Compare the other systems there.
  The split holdout tests on the fifth of the repositories that is set aside, and trains on the rest. That fifth was left out of polyglot's last tuning and of the choice of keywords' order. It is no untouched test: polyglot's design and four of its weights come from a prototype that saw all 191 repositories.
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
    keywords|hermes-no-issues|message-alone|polyglot, across: setting, axis: Language}
claims:
- claim: On unseen projects, polyglot puts more fixes in the top 5% than keywords and both papers' systems.
  if: [polyglot project top-5 beats keywords project top-5, polyglot project top-5 beats sabetta project top-5, polyglot project
      top-5 beats hermes-no-issues project top-5]
- claim: On the repositories that were set aside, polyglot beats keywords and HERMES too.
  if: [polyglot holdout top-5 beats keywords holdout top-5, polyglot holdout top-5 beats hermes-no-issues holdout top-5]
- claim: On unseen projects, the patch adds to what the message tells, for all fixes and for silent ones.
  if: [polyglot project top-5 beats message-alone project top-5 !parts, polyglot silent project top-5 beats message-alone
      silent project top-5 !parts]
- {claim: 'On silent fixes in unseen projects, polyglot beats HERMES.', if: polyglot silent project top-5 beats hermes-no-issues
    silent project top-5}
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
  keywords project top-5: ['0.511', '0.531']
  keywords silent project top-5: ['0.000', '0.010']
  sabetta project top-5: ['0.261', '0.281']
  sabetta silent project top-5: ['0.074', '0.094']
  hermes-no-issues project top-5: ['0.431', '0.451']
  hermes-no-issues silent project top-5: ['0.080', '0.100']
  message-alone project top-5 !parts: ['0.574', '0.594']
  message-alone silent project top-5 !parts: ['0.037', '0.057']
  polyglot project top-1: ['0.390', '0.410']
  polyglot project top-5: ['0.627', '0.647']
  polyglot project top-5-by-lines: ['0.798', '0.818']
  polyglot silent project top-5: ['0.144', '0.164']
  keywords time top-5: ['0.527', '0.547']
  keywords silent time top-5: ['0.000', '0.010']
  sabetta time top-5: ['0.214', '0.234']
  sabetta silent time top-5: ['0.076', '0.096']
  hermes-no-issues time top-5: ['0.395', '0.415']
  hermes-no-issues silent time top-5: ['0.110', '0.130']
  message-alone time top-5: ['0.533', '0.553']
  message-alone silent time top-5: ['0.070', '0.090']
  polyglot time top-1: ['0.364', '0.384']
  polyglot time top-5: ['0.627', '0.647']
  polyglot time top-5-by-lines: ['0.755', '0.775']
  polyglot silent time top-5: ['0.209', '0.229']
  keywords holdout top-5: ['0.436', '0.456']
  keywords silent holdout top-5: ['0.000', '0.010']
  sabetta holdout top-5: ['0.230', '0.250']
  sabetta silent holdout top-5: ['0.071', '0.091']
  hermes-no-issues holdout top-5: ['0.360', '0.380']
  hermes-no-issues silent holdout top-5: ['0.109', '0.129']
  message-alone holdout top-5: ['0.488', '0.508']
  message-alone silent holdout top-5: ['0.046', '0.066']
  polyglot holdout top-1: ['0.281', '0.301']
  polyglot holdout top-5: ['0.540', '0.560']
  polyglot holdout top-5-by-lines: ['0.843', '0.863']
  polyglot silent holdout top-5: ['0.171', '0.191']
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
    message-alone:
      use: polyglot
      views: [phrases, subject, message-topics, silent-phrases, silent-subject, silent-message-topics, message-numbers]
      best-threshold: 'false'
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
  resample: auto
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
    message-alone:
      use: polyglot
      views: [phrases, subject, message-topics, silent-phrases, silent-subject, silent-message-topics, message-numbers]
      best-threshold: 'false'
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
  resample: auto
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
      best-threshold: 'false'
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
  resample: auto
  compare: top-5
