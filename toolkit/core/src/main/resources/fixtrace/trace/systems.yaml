tracer:
  about: "Ours, and the default of trace: trees that choose an advisory's fix from its shortlist, or none."
  views: [trace-message, trace-paths, trace-patch, trace-flaw, trace-ids, trace-releases, trace-dates, trace-shape]
  learner: {use: listwise, rounds: 400, depth: 4, rate: 0.06}

trace-rule:
  about: "Baseline: a commit that names the advisory, then one of the fixed release, then by the message's cosine."
  views: [trace-rule]
  learner: total

trace-bm25:
  about: "Baseline: BM25 of the message."
  views: [trace-bm25]
  learner: total

trace-cosine:
  about: "Baseline: the TF-IDF cosine of the message."
  views: [trace-cosine]
  learner: total
