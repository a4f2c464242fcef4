title: "SupBCFinder, Figure 5: predicting larger pull requests"
about: >
  SUP-N learns from each project's bug-fixing pull requests of up to N commits, and is tested on the pairs of larger
  ones. The labels here come from the requests themselves. The paper's figure gives no numbers that we could read.
tasks:
  - {dataset: {use: requests, size: 3}, systems: [sup-2], splits: [within-project], by-project: true, measures: [n, precision, recall, f1]}
  - {dataset: {use: requests, size: 4}, systems: [sup-2, sup-3], splits: [within-project], by-project: true, measures: [n, precision, recall, f1]}
show:
  - {table: "Precision, recall and F-measure", where: "!mean"}
  - {bars: "Figure 5: F-measure on larger pull requests", where: f1 !mean, across: project}

expect:
  requests-3 f1: {sup-2: [0.669, 0.689]}
  requests-4 f1: {sup-2: [0.612, 0.632], sup-3: [0.647, 0.667]}
by: "Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018"
claims:
  - claim: SUP-2 does worst on the pairs of four-commit requests.
    if: requests-3 sup-2 f1 beats requests-4 sup-2 f1
  - claim: On four-commit requests, SUP-3 does better than SUP-2.
    if: requests-4 sup-3 f1 beats requests-4 sup-2 f1
