title: 'Tracing: what embeddings add'
bundled: 'false'
about: |
  The tracer with and without the cosine of MiniLM's embeddings, of the first 400 characters of the advisory and of a commit's message. Embedding is slow on a processor, so this has only the 32 small repositories. It needs 'data get tracing --small', and downloads the encoder.
show:
- {table: With and without embeddings, where: queries|first|top-five|mrr|gain|p-holm}
tasks:
- task: rank
  dataset: {use: tracing, records: '', small: 'true', design: 'false', search: head, without-fixes: 'false'}
  training: ''
  systems:
    tracer: tracer
    with-embeddings:
      use: tracer
      views: [trace-message, trace-paths, trace-patch, trace-flaw, trace-ids, trace-releases, trace-dates, trace-shape, trace-embedding]
  with: {}
  ablate: &id001 []
  grid: {}
  splits:
  - {use: project, folds: '5'}
  seeds: ['1']
  average: pooled
  measured: ''
  label: ''
  measures: [queries, first, top-five, mrr]
  intervals: *id001
  by-project: 'false'
  slices: *id001
  baseline: tracer
  resample: auto
  compare: first
