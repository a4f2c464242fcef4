# What changed lines do, for ChangeKind and for the labels. No view reads this file.

# "*pointer", "* size);", "/* why */ call();", "# define MOST" and "# include <a.h>" are no comments.
blank-or-comment: |
  \A\s*+(?:\z|##|//(?!go:)|(?=/\*|\*/)(?!.*\*/\s*+[\w{}#])|\*(?: (?![\w.>-]++(?:\(.*)?\)*;)|\s*+\z)
  |#(?!\s*+(?:(?:define|ifn?def|undef)\s++\w*[A-Z_(]|include\s*+[<"]|(?:el)?if\s++[!(]*+(?:defined\b|[A-Z]++_|[01]\s*+\z)|endif\b|else\s*+\z|pragma\s))(?: |\s*+\z))
docstring: |
  (?s)(\A|:(?=\h*+\R))\s*+r?("""|''').*?\2

# The subject of an upgrade, and what an upgrade changes in a line.
upgrade: '(?i)\b(?:bump|upgrad|updat|vendor|revendor)\w*+\b.*(?:\bv?\d++\.\d|\b[0-9a-f]{7,40}+\b|\bgo\d)|^(?:re)?vendor\b'
version: '\b[0-9a-f]{7,}+\b|\d++(?:\.\d++)++'
# A line of configuration that pins a version. The number of a protocol, an address or a limit is a setting.
pin: '(?i)^(?!.*(?<![a-z])(?:tls|ssl|protocol)).*(?:version|_ver\b|image|commit|(?<![a-z])v\d|[a-z][@-]\d|(?<![\d.])\d++\.\d++\.\d++(?!\.\d)|[0-9a-f]{32})'
# A line of a manifest that may name a dependency. Its other lines, such as a Dockerfile's USER, are configuration.
dependency: |
  (?i)\d\.[\dx*]|[=^~<>:@"']\s*+v?\d|[0-9a-f]{32}|depend|artifactId|version|requir|install|exclu|implementation|compile|classpath
  |^\s*+(?:gem|from|api)\s|^\W*+[\w.-]++\W*+$

# A file's name and a line of it that can give only the project's own version, and the lines above one that is another's after all.
declares-version: |
  (?i)^(?:_*+version_*+(?:\.\w++)? |\S++ \s*+__version(?:_info)?__\s*+=|pom\.xml \s*+<(?:version|tag)>
  |(?:package(?:-lock)?\.json|composer\.json|setup\.\w++|pyproject\.toml|cargo\.\w++|\S+\.gemspec|\S*gradle\S*+) \W*+(?:\w++\.)?version\W*[:=])
above-anothers-version: '(?i)\[[\w.-]*dependencies\.|<(?:dependency|plugin|parent)>|"node_modules/'
# A line that gives the project's version, and what a release changes in it. The least version of a protocol is none.
own-version: '(?i)^(?!.*(?:tls|ssl|protocol|m(?:in|ax)(?:imum)?_?version)).*(?:version|release|(?<![\d.])\d++\.\d++\.\d++(?!\.\d))'
part-of-own-version: '(?i)(?<![\w.])v?\d[\w.+-]*+|-?\b(?:alpha|beta|rc|dev|final|snapshot|head)\b'
