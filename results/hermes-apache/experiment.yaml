title: 'HERMES, section VI-A: recovering links within Apache'
about: |
  The commits that name an issue of our corpus, and Apache's other commits, linked to Apache's issues only. Fewer commits name an issue that we have than in the paper (see Table III), so the set is smaller and more of its links are recovered.
paper:
  hermes: {n: '4995', f1: '0.74'}
  explicit-only: {n: '2612', f1: '0.72'}
expect:
  hermes:
    n: ['4332', '4332']
    f1: ['0.707', '0.727']
  explicit-only:
    n: ['1086', '1086']
    f1: ['0.812', '0.832']
by: 'HERMES: Using Commit-Issue Linking to Detect Vulnerability-Fixing Commits. Nguyen-Truong et al., SANER 2022'
claims:
- claim: With links recovered within Apache, F1 is about 0.74.
  if: [hermes f1 >= 0.71, hermes f1 <= 0.77]
- {claim: 'With Apache''s recovered links, F1 is higher than with explicit links alone.', if: hermes f1 beats explicit-only
    f1}
tasks:
- task: classify
  dataset:
    use: sap
    commits: linked
    projects: {}
  training: ''
  systems:
    hermes: {use: hermes, owner: apache}
    explicit-only: {use: hermes, coverage: '0'}
  with: {}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: random, folds: '10'}
  seeds: ['1']
  average: folds
  measured: ''
  label: ''
  measures: [n, precision, recall, f1]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: ''
  resample: auto
  compare: f1
