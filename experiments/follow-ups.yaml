title: "Follow-ups: the commits that complete a fix, anywhere in the history"
bundled: false
about: >
  A later commit's own author says that it completes or repairs a fix. The lines that say so are removed, and each system ranks
  the fix's shortlist of later commits. first and top-five are the shares of fixes whose follow-up it puts there. The paper's rules
  say yes or no, and rank the soonest yes first. SUP-2 is trained on the pull requests of the paper's projects.

  Most fixes have no follow-up, so this measures ranking, not the decision to report. The shipped model is also checked on fixes of
  other repositories that an advisory lists together, on quick remedies, and on the model-labelled direct children.
tasks:
  - dataset: &declared {use: follow-ups, others: 1}
    systems: [direct-child, window, local, heuristic, follow-up]
    ablate: {system: follow-up, views: [blame, like-messages]}
    splits: [{use: project, folds: 5}]
    measures: &ranks [fixes, first, top-five]
    intervals: [first]
    slices: &distances [child, within-10, within-100, beyond-100]
    baseline: follow-up
    compare: first

  - dataset: *declared
    training: requests
    systems: {sup-2: {use: sup-2, train-on: labels}}
    measures: *ranks
    intervals: [first]
    slices: *distances

  - {task: describe, dataset: *declared}
  - {task: describe, dataset: &advisories {use: follow-ups, labels: advisories}}

  - dataset: *advisories
    systems: &checked {direct-child: direct-child, local: local, shipped: {use: saved, shipped: follow-up}}
    splits: [whole]
    measures: *ranks
    intervals: []

  - dataset: {use: follow-ups, labels: quick-remedies}
    systems: *checked
    splits: [whole]
    measures: *ranks
    intervals: []

  - dataset: {use: follow-ups, labels: direct-children}
    systems: {local: local, shipped: {use: saved, shipped: follow-up, best-threshold: true}}
    splits: [{use: project, folds: 6}]
    intervals: []
show:
  - {table: Declared follow-ups in unseen projects, where: follow-ups fixes|first|top-five !child|within-10|within-100|beyond-100}
  - table: "Ranked first, by distance from the fix in commits"
    where: first child|within-10|within-100|beyond-100
    across: setting
  - table: Where the follow-ups lie
    where: share-child|share-within-10|share-within-100|share-beyond-100|share-unlisted
    across: dataset
  - {table: Other labels that people gave, where: advisories|quick-remedies fixes|first|top-five}
  - {table: "Direct children, model-labelled, with the threshold chosen on the other projects", where: direct-children}
  - bars: "Follow-ups ranked first, by distance from the fix"
    where: first child|within-10|within-100|beyond-100 direct-child|local|sup-2|follow-up
    across: setting
    axis: Distance in commits
claims:
  - claim: A supplementary commit is, as a rule, the fix's direct child.
    by: "Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018"
    if: [follow-ups share-child > 0.5, advisories share-child > 0.5]
    remark: >
      An author seldom names the commit just before, so the first share is too low. Advisories list a fix's commits however far
      apart they lie, and have no such bias.
  - claim: Our finder ranks the follow-up first more often than any of the paper's.
    if:
      - follow-ups follow-up first beats follow-ups local first
      - follow-ups follow-up first beats follow-ups heuristic first
      - follow-ups follow-up first beats follow-ups sup-2 first
