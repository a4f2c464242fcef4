ranker:
  about: Ranks a query's candidates by the views that you give it.
  learner: listwise
