title: 'Context: what the history around a commit adds'
bundled: 'false'
about: |
  The rows, folds and measures are those of the experiment advisories. contextual looks back on the whole history. after-a-week knows only what came within seven days of each commit, and no release notes. commit-time knows only the commit and its ancestors. polyglot reads the commit alone. These figures flatter contextual: its design saw all these repositories. new-advisories is the test.
show:
- {table: Fixes in unseen projects, where: positives|top-0.5|top-1|top-5|place-auc|gain|p-holm !parts !silent !set-aside}
- {table: Silent fixes in unseen projects, where: silent positives|top-1|top-5|place-auc}
- {table: In the repositories that were set aside, where: set-aside positives|top-1|top-5|place-auc}
- {table: What each part adds (gain in the top 5%), where: parts top-1|top-5|place-auc|gain|p-holm}
expect:
  polyglot !silent !set-aside:
    top-1: ['0.390', '0.410']
    top-5: ['0.627', '0.647']
  commit-time !silent !set-aside:
    top-1: ['0.402', '0.422']
    top-5: ['0.634', '0.654']
  after-a-week !silent !set-aside:
    top-1: ['0.446', '0.466']
    top-5: ['0.655', '0.675']
  contextual !silent !set-aside:
    top-1: ['0.461', '0.481']
    top-5: ['0.676', '0.696']
claims:
- claim: Looking back, contextual puts more fixes in the top 1% and 5% than polyglot.
  if: [contextual top-1 beats polyglot top-1, contextual top-5 beats polyglot top-5]
- claim: At commit time and after a week, it puts no fewer in the top 5%.
  if: [commit-time top-5 >= polyglot top-5, after-a-week top-5 >= polyglot top-5]
tasks:
- task: classify
  dataset: {use: advisories, small: 'false', design: 'false'}
  training: ''
  systems:
    polyglot: polyglot
    commit-time: {use: contextual, when: commit-time}
    after-a-week:
      use: contextual
      views:
      - phrases
      - subject
      - message-topics
      - silent-phrases
      - silent-subject
      - silent-message-topics
      - source-edit
      - doc-edit
      - edit-topics
      - paths
      - roles
      - message-numbers
      - patch-numbers
      - habits
      - {use: sequel, days: '7'}
      - {use: backported, days: '7'}
      - {use: released, days: '7'}
    contextual: contextual
  with: {best-threshold: 'false'}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: outside-sap
  label: ''
  measures: [positives, top-0.5, top-1, top-5, place-auc]
  intervals: [top-5]
  by-project: 'false'
  slices: [silent, set-aside]
  baseline: polyglot
  resample: auto
  compare: top-5
- task: classify
  dataset: {use: advisories, small: 'false', design: 'false'}
  training: ''
  systems:
    ours: contextual
    with-all-patch-views:
      use: contextual
      views: [phrases, subject, message-topics, silent-phrases, silent-subject, silent-message-topics, source-edit, test-edit,
        doc-edit, edit-topics, skeletons, surroundings, paths, roles, message-numbers, patch-numbers, habits, sequel, backported,
        released, release-notes]
      combiner.first.groups:
        message: [phrases, subject, message-topics]
        silent: [silent-phrases, silent-subject, silent-message-topics]
        patch: [source-edit, test-edit, doc-edit, edit-topics, skeletons, surroundings, paths, roles]
  with: {best-threshold: 'false'}
  ablate:
    system: ours
    views: [habits, sequel, backported, released, release-notes]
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
  slices: *id001
  baseline: ours
  resample: auto
  compare: top-5
