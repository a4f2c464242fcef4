title: 'Follow-ups: the commits that complete a fix, anywhere in the history'
bundled: 'false'
about: |
  A later commit's own author says that it completes or repairs a fix. The lines that say so are removed, and each system scores the fix's shortlist of later commits. The settings of our trees, and their threshold, were chosen by cross-validation on these same rows, so their scores here are optimistic.
  The decision to report is measured on two slices. The slice known has the fixes with a declared follow-up, and as many with none declared. Its recall is of the declared follow-ups, and a further one that a model confirmed counts neither way. The slice read has ordinary fixes of 68 other repositories, whose likeliest candidates are model-labelled; an unread one counts as wrong. Its precision is what a user can expect, and its recall is only of the pairs that were read.
  For ranking, first and top-five are the shares of fixes whose declared follow-up a system puts there, trained on those alone. The paper's rules say yes or no, and rank the soonest yes first. SUP-2 is trained on the pull requests of the paper's projects. The shipped model is also checked on fixes of other repositories that an advisory lists together, on quick remedies, and on the model-labelled direct children. The advisories' fixes are few, and a quick remedy is the direct child by construction.
show:
- {table: The decision to report in unseen projects, where: declared-and-read known|with-messages|read, across: setting}
- {precision-recall: 'Declared follow-ups on the shortlists, against all other candidates', where: known follow-up|without-purpose-and-company|blame-alone}
- {precision-recall: Model-labelled follow-ups of ordinary fixes, where: read follow-up|without-purpose-and-company|blame-alone}
- {calibration: 'How often a follow-up with a given score is right, for ordinary fixes', where: read follow-up}
- {table: Declared follow-ups in unseen projects, where: follow-ups fixes|first|top-five !child|within-10|within-100|beyond-100}
- {table: 'Ranked first, by distance from the fix in commits', where: first child|within-10|within-100|beyond-100, across: setting}
- {table: Where the follow-ups lie, where: share-child|share-within-10|share-within-100|share-beyond-100|share-unlisted, across: dataset}
- {table: Other labels that people gave, where: advisories|quick-remedies fixes|first|top-five}
- {table: 'Direct children, model-labelled', where: direct-children}
- {bars: 'Follow-ups ranked first, by distance from the fix', where: first child|within-10|within-100|beyond-100 direct-child|local|sup-2|follow-up,
  across: setting, axis: Distance in commits}
claims:
- claim: A supplementary commit is, as a rule, the fix's direct child.
  by: Identifying Supplementary Bug-fix Commits (SupBCFinder). Ji et al., COMPSAC 2018
  if: [follow-ups share-child > 0.5, advisories share-child > 0.5]
  remark: |
    An author seldom names the commit just before, so the first share is too low. Advisories list a fix's commits however far apart they lie, so the second is the better estimate, though it rests on 77 pairs.
- claim: In unseen projects, our finder reports half of the declared follow-ups, and three in four of what it reports for
    ordinary fixes are right.
  if: [known follow-up recall >= 0.5, read follow-up precision >= 0.75]
  remark: Its threshold was chosen on these rows. The manual has a sample from ten other repositories.
- claim: On declared follow-ups, our finder ranks the right commit first more often than any of the paper's.
  if: [follow-ups follow-up first beats follow-ups local first, follow-ups follow-up first beats follow-ups heuristic first,
    follow-ups follow-up first beats follow-ups sup-2 first]
  remark: Its trees were tuned on these rows, and the paper's finders were not.
- {claim: 'That lead holds on the follow-ups that advisories list, on which nothing was tuned.', if: advisories shipped first
    beats advisories local first}
expect:
  known follow-up precision: ['0.874', '0.894']
  known follow-up recall: ['0.506', '0.526']
  with-messages follow-up recall: ['0.484', '0.504']
  read follow-up precision: ['0.778', '0.798']
  follow-ups direct-child project first: ['0.105', '0.125']
  follow-ups direct-child project top-five: ['0.105', '0.125']
  follow-ups window project first: ['0.028', '0.048']
  follow-ups window project top-five: ['0.034', '0.054']
  follow-ups local project first: ['0.511', '0.531']
  follow-ups local project top-five: ['0.721', '0.741']
  follow-ups heuristic project first: ['0.242', '0.262']
  follow-ups heuristic project top-five: ['0.509', '0.529']
  follow-ups follow-up project first: ['0.727', '0.747']
  follow-ups follow-up project top-five: ['0.907', '0.927']
  follow-ups sup-2 whole first: ['0.451', '0.471']
  follow-ups sup-2 whole top-five: ['0.735', '0.755']
  follow-ups share-child: ['0.092', '0.112']
  advisories share-child: ['0.237', '0.257']
  advisories direct-child whole first: ['0.363', '0.383']
  advisories direct-child whole top-five: ['0.363', '0.383']
  advisories local whole first: ['0.559', '0.579']
  advisories local whole top-five: ['0.657', '0.677']
  advisories shipped whole first: ['0.598', '0.618']
  advisories shipped whole top-five: ['0.872', '0.892']
  quick-remedies direct-child whole first: ['0.990', '1.010']
  quick-remedies direct-child whole top-five: ['0.990', '1.010']
  quick-remedies local whole first: ['0.374', '0.394']
  quick-remedies local whole top-five: ['0.374', '0.394']
  quick-remedies shipped whole first: ['0.456', '0.476']
  quick-remedies shipped whole top-five: ['0.689', '0.709']
  direct-children local project f1: ['0.424', '0.444']
  direct-children shipped project f1: ['0.314', '0.334']
tasks:
- task: classify
  dataset: {use: follow-ups, labels: declared-and-read, pairs: '', others: '1'}
  training: ''
  systems:
    follow-up: follow-up
    without-purpose-and-company:
      use: follow-up
      views: [distance, shared-files, blame, like-messages, like-names, like-lines, nature]
    blame-alone:
      use: follow-up
      views: [blame]
    direct-child: direct-child
  with: {}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [positives, precision, recall]
  intervals: [precision, recall]
  by-project: 'false'
  slices: [known, with-messages, read]
  baseline: ''
  resample: auto
  compare: f1
- task: classify
  dataset: {use: follow-ups, labels: declared, pairs: '', others: '1'}
  training: ''
  systems: [direct-child, window, local, heuristic, follow-up]
  with: {}
  ablate: *id001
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
  ablate: *id001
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
    shipped: {use: saved, shipped: follow-up}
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
