title: 'Follow-ups: the commits that complete a fix, anywhere in the history'
bundled: 'false'
about: |
  A later commit's own author says that it completes or repairs a fix. The lines that say so are removed, and each system ranks the fix's shortlist of later commits. first and top-five are the shares of fixes whose follow-up it puts there. The paper's rules say yes or no, and rank the soonest yes first. SUP-2 is trained on the pull requests of the paper's projects. The settings of our trees were chosen by cross-validation on these same declared follow-ups, so their scores there are optimistic.
  Most fixes have no follow-up, so this measures ranking, not the decision to report. The shipped model is also checked on fixes of other repositories that an advisory lists together, on quick remedies, and on the model-labelled direct children. The advisories' fixes are few, and a quick remedy is the direct child by construction.
show:
- {table: Declared follow-ups in unseen projects, where: follow-ups fixes|first|top-five !child|within-10|within-100|beyond-100}
- {table: 'Ranked first, by distance from the fix in commits', where: first child|within-10|within-100|beyond-100, across: setting}
- {table: Where the follow-ups lie, where: share-child|share-within-10|share-within-100|share-beyond-100|share-unlisted, across: dataset}
- {table: Other labels that people gave, where: advisories|quick-remedies fixes|first|top-five}
- {table: 'Direct children, model-labelled, with the threshold chosen on the other projects', where: direct-children}
- {bars: 'Follow-ups ranked first, by distance from the fix', where: first child|within-10|within-100|beyond-100 direct-child|local|sup-2|follow-up,
  across: setting, axis: Distance in commits}
claims:
- claim: A supplementary commit is, as a rule, the fix's direct child.
  by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
  if: [follow-ups share-child > 0.5, advisories share-child > 0.5]
  remark: |
    An author seldom names the commit just before, so the first share is too low. Advisories list a fix's commits however far apart they lie, so the second is the better estimate, though it rests on 77 pairs.
- claim: On declared follow-ups, our finder ranks the right commit first more often than any of the paper's.
  if: [follow-ups follow-up first beats follow-ups local first, follow-ups follow-up first beats follow-ups heuristic first,
    follow-ups follow-up first beats follow-ups sup-2 first]
  remark: Its trees were tuned on these rows, and the paper's finders were not.
- {claim: 'That lead holds on the follow-ups that advisories list, on which nothing was tuned.', if: advisories shipped first
    beats advisories local first}
expect:
  follow-ups direct-child project first: ['0.105', '0.125']
  follow-ups direct-child project top-five: ['0.105', '0.125']
  follow-ups window project first: ['0.028', '0.048']
  follow-ups window project top-five: ['0.034', '0.054']
  follow-ups local project first: ['0.511', '0.531']
  follow-ups local project top-five: ['0.721', '0.741']
  follow-ups heuristic project first: ['0.242', '0.262']
  follow-ups heuristic project top-five: ['0.509', '0.529']
  follow-ups follow-up project first: ['0.716', '0.736']
  follow-ups follow-up project top-five: ['0.900', '0.920']
  follow-ups follow-up-without-blame project first: ['0.717', '0.737']
  follow-ups follow-up-without-blame project top-five: ['0.902', '0.922']
  follow-ups follow-up-without-like-messages project first: ['0.693', '0.713']
  follow-ups follow-up-without-like-messages project top-five: ['0.882', '0.902']
  follow-ups sup-2 whole first: ['0.451', '0.471']
  follow-ups sup-2 whole top-five: ['0.735', '0.755']
  follow-ups share-child: ['0.092', '0.112']
  advisories share-child: ['0.237', '0.257']
  advisories direct-child whole first: ['0.363', '0.383']
  advisories direct-child whole top-five: ['0.363', '0.383']
  advisories local whole first: ['0.559', '0.579']
  advisories local whole top-five: ['0.657', '0.677']
  advisories shipped whole first: ['0.617', '0.637']
  advisories shipped whole top-five: ['0.872', '0.892']
  quick-remedies direct-child whole first: ['0.990', '1.010']
  quick-remedies direct-child whole top-five: ['0.990', '1.010']
  quick-remedies local whole first: ['0.374', '0.394']
  quick-remedies local whole top-five: ['0.374', '0.394']
  quick-remedies shipped whole first: ['0.483', '0.503']
  quick-remedies shipped whole top-five: ['0.771', '0.791']
  direct-children local project f1: ['0.424', '0.444']
  direct-children shipped project f1: ['0.503', '0.523']
tasks:
- task: classify
  dataset: {use: follow-ups, labels: declared, pairs: '', others: '1'}
  training: ''
  systems: [direct-child, window, local, heuristic, follow-up]
  with: {}
  ablate:
    system: follow-up
    views: [blame, like-messages]
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [fixes, first, top-five]
  intervals: [first]
  by-project: 'false'
  slices: [child, within-10, within-100, beyond-100]
  baseline: follow-up
  resample: auto
  compare: first
- task: classify
  dataset: {use: follow-ups, labels: declared, pairs: '', others: '1'}
  training: {use: requests, size: '2'}
  systems:
    sup-2: {use: sup-2, train-on: labels}
  with: {}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: twins, folds: '10'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [fixes, first, top-five]
  intervals: [first]
  by-project: 'false'
  slices: [child, within-10, within-100, beyond-100]
  baseline: ''
  resample: auto
  compare: f1
- task: describe
  dataset: {use: follow-ups, labels: declared, pairs: '', others: '1'}
- task: describe
  dataset: {use: follow-ups, labels: advisories, pairs: '', others: '0'}
- task: classify
  dataset: {use: follow-ups, labels: advisories, pairs: '', others: '0'}
  training: ''
  systems:
    direct-child: direct-child
    local: local
    shipped: {use: saved, shipped: follow-up}
  with: {}
  ablate: *id001
  grid: {}
  splits: [whole]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [fixes, first, top-five]
  intervals: *id001
  by-project: 'false'
  slices: *id001
  baseline: ''
  resample: auto
  compare: f1
- task: classify
  dataset: {use: follow-ups, labels: quick-remedies, pairs: '', others: '0'}
  training: ''
  systems:
    direct-child: direct-child
    local: local
    shipped: {use: saved, shipped: follow-up}
  with: {}
  ablate: *id001
  grid: {}
  splits: [whole]
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [fixes, first, top-five]
  intervals: *id001
  by-project: 'false'
  slices: *id001
  baseline: ''
  resample: auto
  compare: f1
- task: classify
  dataset: {use: follow-ups, labels: direct-children, pairs: '', others: '0'}
  training: ''
  systems:
    local: local
    shipped: {use: saved, shipped: follow-up, best-threshold: 'true'}
  with: {}
  ablate: *id001
  grid: {}
  splits:
  - {use: project, folds: '6'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [precision, recall, f1]
  intervals: *id001
  by-project: 'false'
  slices: *id001
  baseline: ''
  resample: auto
  compare: f1
