title: 'HERMES, Table III: commits that name their issue'
about: |
  The paper had the issues of 2,612 commits. Our corpus holds those of fewer, mostly from Apache's and other JIRA trackers. Every system scores higher on this smaller set than in the paper, so compare the systems with each other rather than with the paper's figures.
paper:
  sabetta: {n: '2612', precision: '0.54', recall: '0.82', f1: '0.64'}
  hermes: {n: '2612', precision: '0.80', recall: '0.67', f1: '0.72'}
expect:
  sabetta:
    n: ['1086', '1086']
    precision: ['0.589', '0.609']
    recall: ['0.872', '0.892']
    f1: ['0.702', '0.722']
  hermes:
    n: ['1086', '1086']
    precision: ['0.884', '0.904']
    recall: ['0.756', '0.776']
    f1: ['0.812', '0.832']
  stack-without-issues:
    n: ['1086', '1086']
    precision: ['0.926', '0.946']
    recall: ['0.714', '0.734']
    f1: ['0.805', '0.825']
  message:
    n: ['1086', '1086']
    precision: ['0.829', '0.849']
    recall: ['0.740', '0.760']
    f1: ['0.779', '0.799']
  patch:
    n: ['1086', '1086']
    precision: ['0.615', '0.635']
    recall: ['0.793', '0.813']
    f1: ['0.691', '0.711']
  issue:
    n: ['1086', '1086']
    precision: ['0.726', '0.746']
    recall: ['0.836', '0.856']
    f1: ['0.773', '0.793']
by: 'HERMES: Using Commit-Issue Linking to Detect Vulnerability-Fixing Commits. Nguyen-Truong et al., SANER 2022'
claims:
- {claim: 'On explicitly linked commits, HERMES has a higher F1 than Sabetta and Bezzi.', if: hermes f1 beats sabetta f1}
- claim: On explicitly linked commits, HERMES's gain comes from higher precision.
  if: [hermes precision beats sabetta precision, sabetta recall beats hermes recall]
- {claim: Accurately linked issues hold information that the message and patch do not., if: hermes f1 beats stack-without-issues
    f1, remark: The paper does not report the same stack without issues.}
- {claim: 'F1 is 0.72 on the 2,612 explicitly linked commits.', remark: Most of those commits' issues are not in our corpus.}
tasks:
- task: classify
  dataset:
    use: sap
    commits: linked
    projects: {}
  training: ''
  systems:
    sabetta: sabetta
    hermes: hermes
    stack-without-issues:
      use: hermes
      views: [message, patch]
    message:
      use: hermes
      views: [message]
      combiner: or
    patch:
      use: hermes
      views: [patch]
      combiner: or
    issue:
      use: hermes
      views: [issue]
      combiner: or
  with: {coverage: '0'}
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
