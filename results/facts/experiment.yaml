title: 'Facts: does a history agree with the advisories?'
bundled: 'false'
about: |
  What a scan says of the commits that advisories name as fixes, in 191 repositories. This needs 'data get facts'; with 'small: true', 'data get facts --small' is enough. release-of-commit asks whether a fix's first release is among the fixed versions of its advisory, and release-of-advisory whether that holds for one of the advisory's commits. The baseline is the oldest tag that contains the commit. backport asks whether a fix that the main line lacks is joined to its copy there, and backport-unreached the same of a fix on no branch or tag. fix-is-code asks for a fix's kind. fix-is-disclosed and other-is-undisclosed are rates, and neither should be 1: many fixes are silent.
show:
- {table: First releases, where: release-of-advisory|release-of-commit}
- {table: Backports, where: '!release-of-advisory|release-of-commit|fix-is-code|fix-is-disclosed|other-is-undisclosed'}
- {table: Kinds and disclosure, where: fix-is-code|fix-is-disclosed|other-is-undisclosed}
expect:
  release-of-advisory fixtrace agree !design|set-aside: ['0.839', '0.859']
  release-of-advisory oldest-tag agree !design|set-aside: ['0.723', '0.743']
  release-of-commit fixtrace agree !design|set-aside: ['0.819', '0.839']
  release-of-commit oldest-tag agree !design|set-aside: ['0.691', '0.711']
  backport fixtrace agree !design|set-aside: ['0.980', '1.000']
  backport trailer-or-subject agree !design|set-aside: ['0.980', '1.000']
  fix-is-code fixtrace agree !design|set-aside: ['0.971', '0.991']
  fix-is-code source-file agree !design|set-aside: ['0.966', '0.986']
  fix-is-disclosed fixtrace agree !design|set-aside: ['0.398', '0.418']
  other-is-undisclosed fixtrace agree !design|set-aside: ['0.980', '1.000']
  release-of-advisory fixtrace agree set-aside: ['0.778', '0.803']
claims:
- {claim: The first release is one that the advisory names more often than the oldest tag is., if: release-of-advisory fixtrace
    agree !design|set-aside beats release-of-advisory oldest-tag agree !design|set-aside}
- claim: It is one that the advisory names for 95% of advisories.
  if: release-of-advisory fixtrace agree !design|set-aside >= 0.95
  remark: |
    Nor are all the rest the advisory's error. By model-labelled verdicts, 7.5% of advisories are, in 6.7% both are right about different things, in 0.8% our answer is wrong, and 0.2% are unclear. See docs/facts.md.
- {claim: Nine in ten backports are joined., if: backport fixtrace agree !design|set-aside >= 0.9}
tasks:
- task: facts
  facts: [releases, backports, kinds, disclosed]
  small: 'false'
  repos: []
  measures: [n, agree, unanswered]
  intervals: [agree]
  by-project: 'false'
  slices: [design, set-aside]
  baseline: ''
  resample: auto
  compare: agree
