title: "Facts: does a history agree with the advisories?"
bundled: false
about: >
  What a scan says of the commits that advisories name as fixes, in 191 repositories. This needs 'data get facts'; with 'small: true',
  'data get facts --small' is enough. release-of-commit asks whether a fix's first release is among the fixed versions of its advisory, and
  release-of-advisory whether that holds for one of the advisory's commits. The baseline is the oldest tag that contains the commit.
  backport asks whether a fix that the main line lacks is joined to its copy there, and backport-unreached the same of a fix on no branch or tag.
  fix-is-code asks for a fix's kind. fix-is-disclosed and other-is-undisclosed are rates, and neither should be 1: many fixes are silent.
task: facts
small: false
slices: [design, set-aside]
show:
  - {table: Agreement with the labels}
