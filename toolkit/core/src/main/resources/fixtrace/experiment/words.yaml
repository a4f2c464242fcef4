# What tables, charts and verdicts call each measure and setting. A name that is not here stands for itself.
# Shares and scores, of which the highest is the best:
merits:
  precision: precision
  recall: recall
  f1: F1
  mcc: MCC
  auc: AUC
  ap: average precision
  accuracy: accuracy
  p@1: P@1
  mrr: MRR
  recall@10: recall at 10
  found-at-5: share found within 5% of lines
  found-at-20: share found within 20% of lines
  top-0.5: share of fixes in the top 0.5%
  top-1: share of fixes in the top 1%
  top-5: share of fixes in the top 5%
  top-5-by-lines: share of fixes in the top 5% of lines
  top-20-by-lines: share of fixes in the top 20% of lines
  place-auc: AUC within repositories
  first: share with the right answer first
  top-five: share with the right answer in the top five
  shortlisted: share with the right answer on the shortlist
  sure: share with a sure answer
  sure-right: share of sure answers that are right
  in-top-1: number of fixes in the top 1%
  in-top-5: number of fixes in the top 5%
# Other values that need not be whole:
fractions:
  gain: gain
  delta: Cliff's delta
  p: p
  p-holm: corrected p
  p-mann-whitney: Mann-Whitney p
  fisher: Fisher score
  mean-score: mean score
  linked-alone: share linked when judged alone
  linked-together: share linked when judged together
  nothing-fits: share where nothing fits, though an answer is right
  sure-without-answer: share with a sure answer, though none is right
  nothing-fits-without-answer: share where nothing fits, and none is right
  share-child: share of follow-ups that are the direct child
others:
  n: number of rows
  queries: number of queries
  tp: number of true positives
  fp: number of false positives
  fn: number of false negatives
  positives: number of positives
  bug-fixes: number of bug fixes
  projects-won: number of projects won
  projects-in-top: number of top ranks
  learner.hours: time limit in hours
  learner.c: cost C of the SVM
  coverage: share of commits linked
  setting: subset or setting
# Above the columns of a typeset table:
headings:
  {dataset: Dataset, project: Project, system: System, setting: Setting, split: Split, measure: Measure,
   precision: Precision, recall: Recall, f1: F1, mcc: MCC, auc: AUC, ap: AP, accuracy: Accuracy, p@1: P@1, mrr: MRR,
   recall@10: Recall@10, positives: Positives, tp: TP, fp: FP, fn: FN, gain: Gain, delta: Cliff's d, p-holm: Holm p}
# How the folds became one value, and what intervals and tests resample:
bases:
  SUMMED: summed over %s folds
  POOLED: pooled over %s folds
  PLACED: ranked within each of %s folds, and pooled
  MEAN: measured within each of %s folds, and averaged
  POOLED_SUBSET: for a slice or project, pooled over the folds
  MEAN_BY_POSITIVES: for a slice or project, measured within each fold, and averaged by the folds' positives
  PROJECTS: projects
  TWINS: groups of twins, and so hold for the tested projects alone
