title: 'Histories: where do known fixes rank?'
bundled: 'false'
about: |
  Every non-merge commit of six Java repositories is scored by the detector contextual, trained on the advisories without that repository. The 78 known fixes are from SAP's dataset, and ship with the toolkit. This needs 'data get advisories histories'. in-top-1 and in-top-5 count the known fixes in the best 1% and 5% of commits; found-at-5 and found-at-20 are their share within that percentage of changed lines. Tied commits count in proportion, hence any fractions. Other fixes are unlabelled, so precision cannot be measured. The baselines rank by all of the toolkit's lists of security words, or read the smallest commits first. Most fixes are small, so by lines that is the one to beat.
show:
- {table: Over the six histories, where: all}
- {table: By history, where: '!all !mean'}
expect:
  keywords:
    in-top-1: ['7.0', '9.0']
    in-top-5: ['14.0', '16.0']
    auc: ['0.685', '0.705']
    found-at-5: ['0.298', '0.318']
    found-at-20: ['0.477', '0.497']
  smallest-first:
    in-top-1: ['0.0', '1.0']
    in-top-5: ['0.0', '1.1']
    auc: ['0.380', '0.400']
    found-at-5: ['0.567', '0.587']
    found-at-20: ['0.875', '0.895']
claims:
- claim: In whole histories, contextual has more known fixes in its top 5% than either baseline.
  if: [contextual in-top-5 > keywords in-top-5, contextual in-top-5 > smallest-first in-top-5]
- {claim: 'In the top 1% of whole histories, contextual is not behind the keyword search.', if: contextual in-top-1 >= keywords
    in-top-1}
- {claim: 'Within 5% of a history''s changed lines, contextual beats reading the smallest commits first.', if: contextual
    found-at-5 beats smallest-first found-at-5}
- {claim: 'Within 20% of a history''s changed lines, contextual finds more than reading the smallest commits first.', if: contextual
    found-at-20 > smallest-first found-at-20}
tasks:
- task: histories
  system: {use: contextual, best-threshold: 'false'}
  training: {use: advisories, small: 'false', design: 'false'}
  measures: [n, positives, in-top-1, in-top-5, auc, found-at-5, found-at-20]
  intervals: &id001 []
  by-project: 'true'
  slices: *id001
  baseline: ''
  resample: auto
  compare: found-at-5
