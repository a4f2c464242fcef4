title: "Tracing: from an advisory to its fix"
bundled: false
about: >
  An advisory's text, date and versions are the query, with every link, commit id and issue number hidden. The candidates are all commits behind its repository's
  head but merges. An answer is right if the advisory named it, or if it has the same subject of four words or more. Each project is unseen. The baselines order the same
  shortlist. Every advisory is asked once more with its right commits taken away, and there no answer is right.

  The features, the trees' settings and the probability that counts as sure were chosen on the slice design, and the slice set-aside was scored after that.
  The slice no-id has the advisories whose fix does not name them. A short text has under 200 characters. The slice prospector has the advisories for which Prospector's authors stored
  an outcome, and prospector-found those whose fix it had in its top ten, by their own labels and with the advisory's links.
task: rank
dataset: {use: tracing, without-fixes: true}
systems:
  cosine: trace-cosine
  bm25: trace-bm25
  id-release-cosine: trace-rule
  tracer: tracer
splits: [{use: project, folds: 5}]
measures: [queries, shortlisted, first, top-five, recall@10, mrr, sure, sure-right, nothing-fits, sure-without-answer, nothing-fits-without-answer]
intervals: [first, top-five]
slices: [no-id, with-id, no-version, with-version, short-text, long-text, design, set-aside, prospector, prospector-found]
baseline: id-release-cosine
compare: first
show:
  - table: The fix among all commits of an unseen project
    where: "first|top-five|mrr|gain|p-holm !no-id|with-id|no-version|with-version|short-text|long-text|design|set-aside|prospector|prospector-found"
  - {table: "Ranked first, by kind of advisory", where: first no-id|with-id|no-version|with-version|short-text|long-text, across: setting}
  - {table: The tracer on each slice, where: tracer queries|shortlisted|first|top-five|recall@10}
  - {table: When it is sure, where: "tracer sure|sure-right|nothing-fits|sure-without-answer|nothing-fits-without-answer !prospector|prospector-found"}
