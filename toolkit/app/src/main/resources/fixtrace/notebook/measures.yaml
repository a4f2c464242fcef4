# What help("gain") and the like say. docs/experiments.md has every measure.
precision: Of the rows that a system says yes to, the share that are positive.
recall: Of the positive rows, the share that a system says yes to.
f1: The harmonic mean of precision and recall.
mcc: The correlation between a system's decisions and the labels, from -1 to 1.
auc: The chance that a positive row scores higher than a negative one of its fold. It needs no threshold.
ap: Average precision, the mean of the precision at each positive row, best first within its fold. It needs no threshold.
gain: A system's score less the baseline's, in F1 unless the experiment says otherwise, as by compare("ap").
delta: Cliff's delta, from -1 to 1. It is how much more often a system's folds score above the baseline's than below.
p: How often swapping the two systems' predictions at random gives a gain as large, either way.
p-holm: That p, corrected by Holm's method for the number of systems that are compared with the baseline.
