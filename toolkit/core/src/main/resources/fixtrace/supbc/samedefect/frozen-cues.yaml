# Frozen with version 1 of the views cues and context. A better list belongs in text/message.yaml.
continues: |
  (?i)\b(revert\w*|again|another|more|also|too|follow.?up|fixup|oops|forgot\w*|miss(ed|ing)|previous|last commit
  |actually|really|proper(ly)?|better|instead|review\w*|feedback|address\w*|suggest\w*|same|further|still)\b
moves-on: '(?i)^\W*(\S+:\s*)?(add(s|ed)?|implement\w*|support|bump\w*|upgrade\w*|prepare|renam\w*|refactor\w*|clean\w*|introduc\w*)\b'
tests: '(?i)\b(test|spec)s?\b'
commit-id: '\b[0-9a-f]{7,40}+\b'
issue: '#\d++|\b[A-Z][A-Z0-9]++-\d++|rdar://\S*?\d++'
document: '(?i)\.(md|rst|txt|adoc)$|(^|/)(docs?/|changelog)'
