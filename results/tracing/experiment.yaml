title: 'Tracing: from an advisory to its fix'
bundled: 'false'
about: |
  An advisory's text, date and versions are the query, with every link, commit id and issue number hidden. The candidates are all commits behind its repository's head but merges. An answer is right if the advisory named it, or if it has the same subject of four words or more. Each project is unseen. The baselines order the same shortlist. Every advisory is asked once more with its right commits taken away, and there no answer is right.
  The features, the trees' settings and the threshold of nothing-fits were chosen on the slice design, which flatters it; the slice set-aside had no say in them. The slice no-id has the advisories whose fix does not name them. A short text has under 200 characters. The slice prospector has the advisories for which Prospector's authors stored an outcome, and prospector-found those whose fix it had in its top ten, by their own labels and with the advisory's links.
show:
- {table: The fix among all commits of an unseen project, where: first|top-five|mrr|gain|p-holm !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found}
- {table: 'Ranked first, by kind of advisory', where: first no-id|with-id|no-version|with-version|short-text|long-text, across: setting}
- {table: The tracer on each slice, where: tracer queries|shortlisted|first|top-five|recall@10}
- {table: When it is sure, where: tracer sure|sure-right|nothing-fits|sure-without-answer|nothing-fits-without-answer !prospector|prospector-found}
expect:
  tracer first !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found: [
    '0.714', '0.734']
  tracer top-five !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found: [
    '0.877', '0.897']
  tracer sure !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found: [
    '0.404', '0.434']
  tracer sure-right !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found: [
    '0.958', '0.978']
  ? tracer sure-without-answer !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found
  : ['0.047', '0.067']
  ? id-release-cosine first !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found
  : ['0.490', '0.510']
  bm25 first !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found: ['0.236',
    '0.256']
  tracer no-id:
    first: ['0.675', '0.695']
    top-five: ['0.859', '0.879']
claims:
- {claim: 'Where no commit names the advisory, the tracer puts its fix first more often than the best simple rule.', if: tracer
    no-id first beats id-release-cosine no-id first}
tasks:
- task: rank
  dataset: {use: tracing, records: '', small: 'false', design: 'false', search: head, without-fixes: 'true'}
  training: ''
  systems: {cosine: trace-cosine, bm25: trace-bm25, id-release-cosine: trace-rule, tracer: tracer}
  with: {}
  ablate: []
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [queries, shortlisted, first, top-five, recall@10, mrr, sure, sure-right, nothing-fits, sure-without-answer, nothing-fits-without-answer]
  intervals: [first, top-five]
  by-project: 'false'
  slices: [no-id, with-id, no-version, with-version, short-text, long-text, design, set-aside, prospector, prospector-found]
  baseline: id-release-cosine
  resample: auto
  compare: first
