# Frozen with the datasets of follow-ups and with version 1 of the views of candidates. Only DeclarationCutter reads this.
commit-id: '\b(?=[a-fA-F]*+\d)[0-9a-fA-F]{7,40}+\b'
phrase: |
  (?i)\b(?:follow(?:s|ing)?[ -]?ups?|amend(?:s|ment|ing)?|fix-?ups?|addendum|complet(?:es|ing)|continuation
  |fix(?:es)?:|regress\w*+|introduced|broken?|caused|fallout
  |missed|missing (?:from|in)|forgot\w*+|incomplete|overlooked|left-?overs?)
  (?:[\s:,(\[`'"]++|(?:to|of|for|from|in|by|on|with|since|after|the|my|commit|change|fix|revision|rev|previous|earlier)\b
  |https?://\S*/commit/)*+\z
autosquash: '\A(?:(?:fixup|squash|amend)! )++.+\z'
break-before-a-quote: '(?<=[0-9a-f]{7})[ \t]*+\n[ \t]*+(?=\(?")'
