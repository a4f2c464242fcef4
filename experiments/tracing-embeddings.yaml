title: "Tracing: what embeddings add"
bundled: false
about: >
  The tracer with and without the cosine of MiniLM's embeddings, of the first 400 characters of the advisory and of a commit's message. Embedding is slow on a processor, so
  this has only the 32 small repositories. It needs 'data get tracing --small', and downloads the encoder.
task: rank
dataset: {use: tracing, small: true}
systems:
  tracer: tracer
  with-embeddings:
    use: tracer
    views: [trace-message, trace-paths, trace-patch, trace-flaw, trace-ids, trace-releases, trace-dates, trace-shape, trace-embedding]
splits: [{use: project, folds: 5}]
measures: [queries, first, top-five, mrr]
intervals: []
baseline: tracer
compare: first
show:
  - {table: With and without embeddings, where: queries|first|top-five|mrr|gain|p-holm}
