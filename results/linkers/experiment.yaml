title: 'Linkers: finding a commit''s issue'
about: |
  Each commit's message named its issue; the key is removed, and a linker must find that issue again. It searches the whole corpus or the commit's own project. Looking back it knows everything; at commit time it sees no comments, no date of resolution and no later issue. The learned linkers, fielded and hybrid, are trained without the project that they are tested on. This corpus holds only some of each tracker's issues, which flatters dates, so dates alone are a baseline, as is BM25. MRR counts ranks up to 10.
  A link is given away if the message holds the issue's whole title, the commit holds its number, or the issue holds the commit's id. The others are hard.
  In the pool absent, the true issue is removed, and a linker should decline. linked-alone is the share that it links when it judges each commit on its own; linked-together is that share once it has estimated, from all of a project's scores, how many commits have an issue there at all.
  HERMES's tables follow, with each linker in FRLink's place. There the learned linkers are the shipped ones, which saw explicit links but no fix labels.
show:
- {table: Means over the five projects, where: apache mean p@1|mrr|recall@10 !pool=absent}
- {table: 'P@1 on the whole corpus: all links, those given away, and the hard ones', where: all p@1 pool=corpus, across: system}
- {table: P@1 against BM25, where: apache all gain|p-holm pool=corpus}
- {table: How many links those are, where: all n frlink pool=corpus when=looking-back}
- {table: P@1 by project, where: apache p@1 !all !mean !pool=absent, across: project}
- {table: Declining to link, where: apache mean pool=project|pool=absent when=looking-back mean-score|linked-alone|linked-together}
- {table: HERMES Table IV with each linker, where: table4}
- {table: 'HERMES Table V with each linker, on the whole corpus', where: sap accuracy, across: system}
- {table: HERMES Table VI with each linker (F1), where: table6, across: linker}
- {lines: Accuracy against coverage, where: apache accuracy when=looking-back !pool=absent, across: coverage, panels: pool}
- {lines: HERMES Table VI with each linker, where: table6, across: coverage}
expect:
  apache pool=project when=looking-back p@1:
    dates: ['0.597', '0.617']
    frlink: ['0.290', '0.310']
    bm25: ['0.532', '0.552']
    bert: ['0.580', '0.600']
    fielded: ['0.935', '0.955']
    hybrid: ['0.933', '0.953']
  apache pool=project when=looking-back given-away p@1:
    dates: ['0.600', '0.620']
    frlink: ['0.329', '0.349']
    bm25: ['0.639', '0.659']
    bert: ['0.840', '0.860']
    fielded: ['0.983', '1.000']
    hybrid: ['0.983', '1.000']
  apache pool=project when=looking-back hard p@1:
    dates: ['0.594', '0.614']
    frlink: ['0.257', '0.277']
    bm25: ['0.441', '0.461']
    bert: ['0.361', '0.381']
    fielded: ['0.893', '0.913']
    hybrid: ['0.890', '0.910']
  apache pool=corpus when=looking-back p@1:
    dates: ['0.308', '0.328']
    frlink: ['0.227', '0.247']
    bm25: ['0.514', '0.534']
    bert: ['0.542', '0.562']
    fielded: ['0.917', '0.937']
    hybrid: ['0.919', '0.939']
  apache pool=corpus when=looking-back given-away p@1:
    dates: ['0.281', '0.301']
    frlink: ['0.261', '0.281']
    bm25: ['0.632', '0.652']
    bert: ['0.817', '0.837']
    fielded: ['0.980', '1.000']
    hybrid: ['0.980', '1.000']
  apache pool=corpus when=looking-back hard p@1:
    dates: ['0.331', '0.351']
    frlink: ['0.198', '0.218']
    bm25: ['0.414', '0.434']
    bert: ['0.308', '0.328']
    fielded: ['0.863', '0.883']
    hybrid: ['0.867', '0.887']
  apache pool=project when=commit-time p@1:
    dates: ['0.276', '0.296']
    frlink: ['0.347', '0.367']
    bm25: ['0.585', '0.605']
    bert: ['0.615', '0.635']
    fielded: ['0.851', '0.871']
    hybrid: ['0.860', '0.880']
  apache pool=project when=commit-time given-away p@1:
    dates: ['0.239', '0.259']
    frlink: ['0.396', '0.416']
    bm25: ['0.707', '0.727']
    bert: ['0.860', '0.880']
    fielded: ['0.965', '0.985']
    hybrid: ['0.967', '0.987']
  apache pool=project when=commit-time hard p@1:
    dates: ['0.307', '0.327']
    frlink: ['0.305', '0.325']
    bm25: ['0.481', '0.501']
    bert: ['0.408', '0.428']
    fielded: ['0.755', '0.775']
    hybrid: ['0.770', '0.790']
  apache pool=corpus when=commit-time p@1:
    dates: ['0.122', '0.142']
    frlink: ['0.259', '0.279']
    bm25: ['0.554', '0.574']
    bert: ['0.562', '0.582']
    fielded: ['0.821', '0.841']
    hybrid: ['0.823', '0.843']
  apache pool=corpus when=commit-time given-away p@1:
    dates: ['0.103', '0.123']
    frlink: ['0.305', '0.325']
    bm25: ['0.695', '0.715']
    bert: ['0.837', '0.857']
    fielded: ['0.957', '0.977']
    hybrid: ['0.959', '0.979']
  apache pool=corpus when=commit-time hard p@1:
    dates: ['0.138', '0.158']
    frlink: ['0.220', '0.240']
    bm25: ['0.434', '0.454']
    bert: ['0.329', '0.349']
    fielded: ['0.705', '0.725']
    hybrid: ['0.707', '0.727']
  sap random table4 linker=frlink f1:
    hermes: ['0.691', '0.711']
  sap random table4 linker=bert f1:
    hermes: ['0.689', '0.709']
  sap random table4 linker=fielded f1:
    hermes: ['0.685', '0.705']
  sap random table4 linker=hybrid f1:
    hermes: ['0.686', '0.706']
  sap pool=corpus when=looking-back p@1:
    frlink: ['0.257', '0.277']
    bm25: ['0.396', '0.416']
    bert: ['0.487', '0.507']
    fielded: ['0.732', '0.752']
    hybrid: ['0.740', '0.760']
  sap pool=corpus when=looking-back given-away p@1:
    frlink: ['0.418', '0.438']
    bm25: ['0.590', '0.610']
    bert: ['0.825', '0.845']
    fielded: ['0.964', '0.984']
    hybrid: ['0.942', '0.962']
  sap pool=corpus when=looking-back hard p@1:
    frlink: ['0.155', '0.175']
    bm25: ['0.272', '0.292']
    bert: ['0.274', '0.294']
    fielded: ['0.585', '0.605']
    hybrid: ['0.612', '0.632']
  sap random table6 linker=frlink coverage=0.05 f1:
    hermes: ['0.764', '0.784']
  sap random table6 linker=frlink coverage=0.1 f1:
    hermes: ['0.754', '0.774']
  sap random table6 linker=frlink coverage=0.2 f1:
    hermes: ['0.711', '0.731']
  sap random table6 linker=frlink coverage=0.3 f1:
    hermes: ['0.725', '0.745']
  sap random table6 linker=frlink coverage=0.4 f1:
    hermes: ['0.697', '0.717']
  sap random table6 linker=frlink coverage=0.5 f1:
    hermes: ['0.695', '0.715']
  sap random table6 linker=bert coverage=0.05 f1:
    hermes: ['0.770', '0.790']
  sap random table6 linker=bert coverage=0.1 f1:
    hermes: ['0.767', '0.787']
  sap random table6 linker=bert coverage=0.2 f1:
    hermes: ['0.736', '0.756']
  sap random table6 linker=bert coverage=0.3 f1:
    hermes: ['0.717', '0.737']
  sap random table6 linker=bert coverage=0.4 f1:
    hermes: ['0.695', '0.715']
  sap random table6 linker=bert coverage=0.5 f1:
    hermes: ['0.662', '0.682']
  sap random table6 linker=fielded coverage=0.05 f1:
    hermes: ['0.752', '0.772']
  sap random table6 linker=fielded coverage=0.1 f1:
    hermes: ['0.721', '0.741']
  sap random table6 linker=fielded coverage=0.2 f1:
    hermes: ['0.731', '0.751']
  sap random table6 linker=fielded coverage=0.3 f1:
    hermes: ['0.716', '0.736']
  sap random table6 linker=fielded coverage=0.4 f1:
    hermes: ['0.693', '0.713']
  sap random table6 linker=fielded coverage=0.5 f1:
    hermes: ['0.672', '0.692']
  sap random table6 linker=hybrid coverage=0.05 f1:
    hermes: ['0.746', '0.766']
  sap random table6 linker=hybrid coverage=0.1 f1:
    hermes: ['0.733', '0.753']
  sap random table6 linker=hybrid coverage=0.2 f1:
    hermes: ['0.675', '0.695']
  sap random table6 linker=hybrid coverage=0.3 f1:
    hermes: ['0.703', '0.723']
  sap random table6 linker=hybrid coverage=0.4 f1:
    hermes: ['0.687', '0.707']
  sap random table6 linker=hybrid coverage=0.5 f1:
    hermes: ['0.672', '0.692']
claims:
- {claim: The learned linker beats BM25 even on the hard links at commit time., if: apache fielded pool=corpus when=commit-time
    hard p@1 beats apache bm25 pool=corpus when=commit-time hard p@1}
- {claim: Better links give a better detector., if: table4 linker=fielded f1 beats table4 linker=frlink f1}
tasks:
- task: link
  links: apache
  linkers: [dates, frlink, bm25, bert, fielded, hybrid]
  pools: [project, corpus]
  when: [looking-back, commit-time]
  measures: [n, p@1, mrr, recall@10, mean-score, linked-alone, linked-together]
  intervals: &id001 []
  by-project: 'true'
  slices: [given-away, hard]
  baseline: bm25
  resample: auto
  compare: p@1
- task: link
  links: apache
  linkers: [fielded, hybrid]
  pools: [absent]
  when: [looking-back]
  measures: [n, p@1, mrr, recall@10, mean-score, linked-alone, linked-together]
  intervals: *id001
  by-project: 'true'
  slices: *id001
  baseline: ''
  resample: auto
  compare: p@1
- task: classify
  dataset:
    use: sap
    commits: all
    projects: {}
  training: ''
  systems: [hermes]
  with: {}
  ablate: *id001
  grid:
    linker: [frlink, bert, fielded, hybrid]
  splits:
  - {use: random, folds: '10'}
  seeds: ['1']
  average: folds
  measured: ''
  label: table4
  measures: [precision, recall, f1]
  intervals: [f1]
  by-project: 'false'
  slices: *id001
  baseline: hermes table4 linker=frlink
  resample: auto
  compare: f1
- task: link
  links: sap
  linkers: [frlink, bm25, bert, fielded, hybrid]
  pools: [corpus]
  when: [looking-back]
  measures: [n, p@1, mrr, recall@10, mean-score, linked-alone, linked-together]
  intervals: *id001
  by-project: 'false'
  slices: [given-away, hard]
  baseline: ''
  resample: auto
  compare: p@1
- task: classify
  dataset:
    use: sap
    commits: linked
    projects: {}
  training: ''
  systems: [hermes]
  with: {}
  ablate: *id001
  grid:
    linker: [frlink, bert, fielded, hybrid]
    coverage: ['0.05', '0.1', '0.2', '0.3', '0.4', '0.5']
  splits:
  - {use: random, folds: '10'}
  seeds: ['1']
  average: folds
  measured: ''
  label: table6
  measures: [f1]
  intervals: *id001
  by-project: 'false'
  slices: *id001
  baseline: ''
  resample: auto
  compare: f1
