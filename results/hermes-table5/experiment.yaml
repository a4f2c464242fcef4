title: 'HERMES, Table V: FRLink''s accuracy'
about: |
  The paper measured 2,250 links; our corpus holds the issues of fewer. Keys and URLs are cut from the messages, and coverage is the share of commits linked, best matches first. The paper does not say which issues were searched, so we search two pools: only the issues that some commit names (linked), and all 136,634 (corpus). Its figures resemble the first, but HERMES itself has to search the second.
show:
- {table: Accuracy by the pool searched, where: accuracy, across: pool}
- {table: Commits searched for, where: frlink n}
- {table: Links in the dataset (sections III-B and IV-D), where: '!frlink', across: project}
- {lines: 'Table V: FRLink''s accuracy', where: accuracy, across: coverage}
paper:
  pool=linked:
    n: '2250'
    accuracy: {coverage=0.1: '1.00', coverage=0.2: '0.98', coverage=0.3: '0.93', coverage=0.4: '0.87', coverage=0.5: '0.80',
      coverage=0.6: '0.74', coverage=0.7: '0.69', coverage=0.8: '0.64', coverage=0.9: '0.60', coverage=1: '0.55'}
  commits: '7127'
  fixes: '1132'
  naming-an-issue: '2612'
  share-naming-none: '0.63'
  left-by-frlink: '4'
  share-left-within-project: '0.55'
expect:
  accuracy:
    pool=linked when=looking-back coverage=0.1: ['0.971', '0.991']
    pool=linked when=looking-back coverage=0.2: ['0.944', '0.964']
    pool=linked when=looking-back coverage=0.3: ['0.907', '0.927']
    pool=linked when=looking-back coverage=0.4: ['0.833', '0.853']
    pool=linked when=looking-back coverage=0.5: ['0.784', '0.804']
    pool=linked when=looking-back coverage=0.6: ['0.723', '0.743']
    pool=linked when=looking-back coverage=0.7: ['0.671', '0.691']
    pool=linked when=looking-back coverage=0.8: ['0.622', '0.642']
    pool=linked when=looking-back coverage=0.9: ['0.573', '0.593']
    pool=linked when=looking-back coverage=1: ['0.529', '0.549']
    pool=corpus when=looking-back coverage=0.1: ['0.731', '0.751']
    pool=corpus when=looking-back coverage=0.2: ['0.559', '0.579']
    pool=corpus when=looking-back coverage=0.3: ['0.502', '0.522']
    pool=corpus when=looking-back coverage=0.4: ['0.444', '0.464']
    pool=corpus when=looking-back coverage=0.5: ['0.396', '0.416']
    pool=corpus when=looking-back coverage=0.6: ['0.360', '0.380']
    pool=corpus when=looking-back coverage=0.7: ['0.330', '0.350']
    pool=corpus when=looking-back coverage=0.8: ['0.304', '0.324']
    pool=corpus when=looking-back coverage=0.9: ['0.276', '0.296']
    pool=corpus when=looking-back coverage=1: ['0.257', '0.277']
by: 'HERMES: Using Commit-Issue Linking to Detect Vulnerability-Fixing Commits. Nguyen-Truong et al., SANER 2022'
claims:
- claim: The higher the similarity threshold, the more accurate the links.
  if: [pool=corpus coverage=0.1 accuracy beats pool=corpus coverage=0.5 accuracy, pool=corpus coverage=0.5 accuracy beats
      pool=corpus coverage=1 accuracy]
- claim: FRLink recovers about 55% of the explicit links.
  if: [pool=linked coverage=1 accuracy >= 0.52, pool=linked coverage=1 accuracy <= 0.58]
  remark: This holds when only the linked issues are searched.
- {claim: The links that HERMES recovers are right about 55% of the time., if: pool=corpus coverage=1 accuracy >= 0.52, remark: HERMES
    searches the whole corpus.}
- {claim: Searching only the commit's own project leaves about 55% of the unlinked commits without an issue., remark: 'The
    share depends on which trackers the corpus covers, and ours are not the paper''s.'}
tasks:
- task: link
  links: sap
  linkers: [frlink]
  pools: [linked, corpus]
  when: [looking-back]
  measures: [n, p@1, mrr, recall@10, mean-score, linked-alone, linked-together]
  intervals: [p@1]
  by-project: 'false'
  slices: []
  baseline: ''
  resample: auto
  compare: p@1
- task: describe
  dataset:
    use: sap
    commits: all
    projects: {}
