# What changed lines do, for ChangeKind and for the labels. No view reads this file.

# "*pointer", "# define MOST" and "# include <a.h>" are no comments.
blank-or-comment: |
  \A\s*+(?:\z|//|/\*|\*/|##|\*(?: |\s*+\z)
  |#(?!\s*+(?:(?:define|ifn?def|undef)\s++\w*[A-Z_(]|include\s*+[<"]|endif\b))(?: |\s*+\z))
docstring: |
  (?s)(\A|:(?=\h*+\R))\s*+r?("""|''').*?\2

# The subject of an upgrade, and what an upgrade changes in a line.
upgrade: '(?i)\b(?:bump|upgrad|updat|vendor|revendor)\w*+\b.*(?:\bv?\d++\.\d|\b[0-9a-f]{7,40}+\b|\bgo\d)|^(?:re)?vendor\b'
version: '\b[0-9a-f]{7,}+\b|\d++(?:\.\d++)++'

# A line that gives the project's version, and what a release changes in it. The least version of a protocol is none.
own-version: '(?i)^(?!.*(?:tls|ssl|protocol|m(?:in|ax)(?:imum)?_?version)).*(?:version|release|(?<![\d.])\d++\.\d++\.\d++(?!\.\d))'
part-of-own-version: '(?i)(?<![\w.])v?\d[\w.+-]*+|-?\b(?:alpha|beta|rc|dev|final|snapshot)\b'
