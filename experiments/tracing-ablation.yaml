title: "Tracing: what each view adds"
bundled: false
about: >
  The tracer without each of its views in turn, with fewer trees than the shipped one. The shortlist stays as it is, and is drawn by words, dates, releases and ids.
  Embeddings are slow on a processor, so they are tried on the 32 small repositories alone, where there is far less to learn from.
tasks:
  - task: rank
    dataset: tracing
    systems:
      tracer: {use: tracer, learner: {use: listwise, rounds: 120, depth: 4, rate: 0.15}}
    ablate: [{system: tracer}]
    splits: [{use: project, folds: 5}]
    measures: [first, top-five]
    intervals: []
    baseline: tracer
    compare: first

  - task: rank
    label: small
    dataset: {use: tracing, small: true}
    systems:
      words: tracer
      with-embeddings:
        use: tracer
        views: [trace-message, trace-paths, trace-patch, trace-flaw, trace-ids, trace-releases, trace-dates, trace-shape, trace-embedding]
    splits: [{use: project, folds: 5}]
    measures: [first, top-five]
    intervals: []
    baseline: words
    compare: first
show:
  - {table: Without one view, where: "first|top-five|gain|p-holm !small"}
  - {table: "With embeddings, on the small repositories", where: small first|top-five|gain|p-holm}
