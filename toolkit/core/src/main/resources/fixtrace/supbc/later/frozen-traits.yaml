# Frozen with version 1 of the view nature. A better list belongs in text/message.yaml.
defect: '(?i)\b(\w*fix(es|ed|ing)?|bugs?|crash\w*|segfault\w*|regress\w*|broke\w*|leak\w*|overflow\w*|npe|wrong\w*|incorrect\w*|avoid|prevent)\b'
tidies: |
  (?i)\b(typos?|spelling|grammar|wording|indent\w*|white.?space|formatting|reformat\w*|code.?style|coding.style|style|checkstyle
  |lint\w*|\w+lint|flake8|pep8|gofmt|comments?|javadocs?|docstrings?|docs?|documentation|change.?log|release.notes?|copyright
  |clean.?ups?|tidy\w*|refactor\w*|simplif\w*|renam\w*|unused|nits?)\b
moves-on: '(?i)^\W*(\S+:\s*)?(add(s|ed)?|implement\w*|support|bump\w*|upgrade\w*|prepare|introduc\w*|feat\w*|mov(e|ed)|new)\b'
continues: |
  (?i)\b(again|another|more|also|too|oops|forgot\w*|miss(ed|ing)|previous\w*|last commit|recent\w*
  |actually|really|proper(ly)?|better|further|still|follow.?up)\b
repairs: '(?i)\b(regress\w*|broke\w*|breaks?|accident\w*|mistake\w*|restor\w*|no longer|unbreak)\b'
build: '(?i)\b(build\w*|compil\w*|warnings?)\b'

# For ChangeKind.
blank-or-comment: '\A\p{javaWhitespace}*+(?:\z|//|/\*|\*/|##|[*#](?: |\p{javaWhitespace}*+\z))'
upgrade: '(?i)\b(?:bump|upgrad|updat|vendor|revendor)\w*+\b.*(?:\bv?\d++\.\d|\b[0-9a-f]{7,40}+\b|\bgo\d)|^(?:re)?vendor\b'
version: '\b[0-9a-f]{7,}+\b|\d++(?:\.\d++)++'
