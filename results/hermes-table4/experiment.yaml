title: 'HERMES, Table IV: all commits'
about: |
  Commits that name no issue of our corpus get the one that FRLink ranks first. The corpus has 136,634 issues against the paper's 290,000. Scores are means over ten shuffled folds, as in the paper.
paper:
  sabetta: {n: '7127', precision: '0.52', recall: '0.81', f1: '0.63'}
  hermes: {n: '7127', precision: '0.74', recall: '0.66', f1: '0.70'}
expect:
  sabetta:
    n: ['6895', '6895']
    precision: ['0.518', '0.538']
    recall: ['0.801', '0.821']
    f1: ['0.629', '0.649']
  hermes:
    n: ['6895', '6895']
    precision: ['0.740', '0.760']
    recall: ['0.650', '0.670']
    f1: ['0.691', '0.711']
  stack-without-issues:
    n: ['6895', '6895']
    precision: ['0.734', '0.754']
    recall: ['0.641', '0.661']
    f1: ['0.683', '0.703']
  message:
    n: ['6895', '6895']
    precision: ['0.754', '0.774']
    recall: ['0.609', '0.629']
    f1: ['0.673', '0.693']
  patch:
    n: ['6895', '6895']
    precision: ['0.528', '0.548']
    recall: ['0.653', '0.673']
    f1: ['0.584', '0.604']
  issue:
    n: ['6895', '6895']
    precision: ['0.472', '0.492']
    recall: ['0.465', '0.485']
    f1: ['0.467', '0.487']
by: 'HERMES: Using Commit-Issue Linking to Detect Vulnerability-Fixing Commits. Nguyen-Truong et al., SANER 2022'
claims:
- {claim: 'On all commits, HERMES has a higher F1 than Sabetta and Bezzi.', if: hermes f1 beats sabetta f1}
- claim: HERMES gains precision and gives up recall.
  if: [hermes precision beats sabetta precision, sabetta recall beats hermes recall]
- {claim: Issues improve detection even where the links have to be recovered., if: hermes f1 beats stack-without-issues f1,
  remark: The paper does not report the same stack without issues.}
tasks:
- task: classify
  dataset:
    use: sap
    commits: all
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
