title: 'HERMES, Table VI: adding commits with recovered links'
about: |
  Each row has the commits that name an issue of our corpus, and the given share of the others, best FRLink matches first. We start from fewer named issues than the paper (see Table III), so every row has fewer commits, and the first rows score higher.
show:
- {table: F1 by the share of unlinked commits added}
- {lines: 'Table VI: F1 as recovered links are added', where: f1, across: coverage}
paper:
  coverage=0: {n: '2612', f1: '0.72'}
  coverage=0.05: {n: '2838', f1: '0.70'}
  coverage=0.1: {n: '3064', f1: '0.69'}
  coverage=0.2: {n: '3515', f1: '0.68'}
  coverage=0.3: {n: '3967', f1: '0.69'}
  coverage=0.4: {n: '4418', f1: '0.68'}
  coverage=0.5: {n: '4870', f1: '0.67'}
expect:
  coverage=0:
    n: ['1086', '1086']
    f1: ['0.812', '0.832']
  coverage=0.05:
    n: ['1376', '1376']
    f1: ['0.764', '0.784']
  coverage=0.1:
    n: ['1666', '1666']
    f1: ['0.754', '0.774']
  coverage=0.2:
    n: ['2247', '2247']
    f1: ['0.711', '0.731']
  coverage=0.3:
    n: ['2828', '2828']
    f1: ['0.725', '0.745']
  coverage=0.4:
    n: ['3409', '3409']
    f1: ['0.697', '0.717']
  coverage=0.5:
    n: ['3990', '3990']
    f1: ['0.695', '0.715']
by: 'HERMES: Using Commit-Issue Linking to Detect Vulnerability-Fixing Commits. Nguyen-Truong et al., SANER 2022'
claims:
- claim: HERMES does best with explicit links alone.
  if: [coverage=0 f1 beats coverage=0.05 f1, coverage=0 f1 beats coverage=0.2 f1, coverage=0 f1 beats coverage=0.5 f1]
- {claim: Adding recovered links costs only a little F1., if: coverage=0 f1 - coverage=0.5 f1 <= 0.08, remark: 'The paper
    loses 0.05, and a printed figure may be missed by 0.03.'}
- {claim: Recovered links lower F1 because they are noisy., remark: 'Each row tests other commits, so this design cannot tell
    noisy links from harder commits.'}
tasks:
- task: classify
  dataset:
    use: sap
    commits: linked
    projects: {}
  training: ''
  systems: [hermes]
  with: {}
  ablate: &id001 []
  grid:
    coverage: ['0', '0.05', '0.1', '0.2', '0.3', '0.4', '0.5']
  splits:
  - {use: random, folds: '10'}
  seeds: ['1']
  average: folds
  measured: ''
  label: ''
  measures: [n, f1]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: ''
  resample: auto
  compare: f1
