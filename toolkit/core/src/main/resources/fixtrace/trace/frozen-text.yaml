# Frozen with the views of tracing: the shipped model was trained on what these find.

# The marks of a text: the ids of advisories, and of issues.
advisory: |
  (?i)(?<![a-z0-9])(?:(cve)[ _-]?(\d{4})[ _-](\d++)|ghsa(?:-[a-z0-9]{4}){3}|(?:go|pysec|rustsec|osv|bit|psf|hsec)-\d{4}-\d++)
issue-number: '(?i)(?:(?<!&)#|/(?:issues?|pulls?|merge_requests|bugs?|tickets?)/|\bgh-|\bid=|\b(?:bug|issue|ticket):? )0*+(\d{2,7}+)\b'
issue-key: '\b(?!CVE|CWE|UTF|SHA|ISO|RFC|AES)[A-Z][A-Z0-9]{1,11}+-\d{1,6}+\b'
commit-id: '\b(?=[a-f]*+\d)(?=\d*+[a-f])[0-9a-f]{7,40}+\b'
address: 'https?://\S++'

# A name in prose that is one of the code: in_snake_case, inCamelCase, called(), `quoted`, or "the inflate function".
code-name: |
  \b\w*?(?:[A-Za-z0-9]_[A-Za-z0-9]|[a-z][A-Z]|[A-Z]{2}[a-z]{2})\w*+
  |\b\w{3,}+(?=\(| (?:function|method|parameter|macro|option|header|field|argument)\b)
  |(?<=`|::|function |method )\w{3,}+

# Versions in prose. Those after the first phrase are fixed, and so are those that a list goes on with.
version: '(?<![\w.])v?(\d++(?:\.\d++)++(?:-\d++\b|[-.]?(?i:alpha|beta|rc|[abmp])\.?\d++\b)?)(?![.]?[x*])'
before-a-fixed-version: |
  (?i)(?:before|prior to|earlier than|older than|lower than|less than|below|<|(?:fixed|patched|addressed|resolved|corrected|mitigated|remediated)
  (?: this issue| it)? (?:in|with|as of|by)|(?:upgrad|updat)\w++ to)(?! (?:or equal|and including))[\s(]*+(?:[a-z][\w./-]*+[\s=]++){0,3}?[\[`"']?$
not-affected: '(?i)(?:not |un)affected(?: versions?)?:[^\n]*$'
at-least: '>=\s*+$'
between-listed-versions: '(?i)[\s,`"]*+(?:and|or|/)?[\s`"]*+(?:versions? )?'
after-a-first-version: '(?i)^\s*+(?:before|prior|through|thru|to|until|up to|-|and (?:prior to|before))\b'
after-a-fixed-version: '(?i)^\s*+(?:(?:contains?|has|have|includes?) (?:a|the) (?:patch|fix)|fix(?:es)?|patch(?:es)?|address(?:es)?)\b'
date: '\b20[0-3]\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])\b'

# Of a subject, and of an added line.
says-fix: '(?i)\b(?:fix|prevent|avoid|check|ensure|reject|validat|sanitiz|escap|restrict|limit|disallow|don.?t|do not)'
says-release: '(?i)\b(?:release|bump|changelog|version|prepare)|\d\.\d'
says-feature: '(?i)\b(?:feat|add|support|implement|introduce|new)'
says-chore: '(?i)\b(?:tests?|docs?|refactor|typo|style|lint|format|clean ?up|chore|revert|renam)'
private-fork: '(?i)^merge (?:commit from fork|pull request from ghsa)'
guard: '^\s*+(?:\} ?else )?(?:if|unless|raise|throw|return|assert)\b'
