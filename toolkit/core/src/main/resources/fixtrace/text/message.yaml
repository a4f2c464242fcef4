# What a commit message says: one pattern for each question of Message and Purpose. No view reads this file, so no edit moves a
# stored model's score. The lines of a pattern are joined with nothing between.

# The gist. The bundle's twins were found with these three and with picked-from: if you change one, raise that stage's version.
word: '\p{IsHan}|[^\s\p{IsHan}]++'
telling-number: '[a-z]-\d{2}|#\d|\d{5}'
# What Git and GitHub write on their own, whatever the change is.
stock-phrase: |
  \A(?:merge commit from fork|merge (remote(-tracking)? )?branch \S++( (of|into) \S++){0,2}
  |apply suggestions from code review|add files via upload)\z
# A branch's name or "backport" before a subject, and a pull request's number or such a remark after it.
around-a-subject: '^(?:\[[^\]]*+]:?\s*+|backport\w*+:?\s++)++|(?:\s*+\((?:backport[^)]*+|#\d++)\))++$'

# Commits. With no phrase before it, an id needs a digit, or "defaced" would be one.
commit-id: '\b(?=[a-fA-F]*+\d)[0-9a-fA-F]{7,40}+\b'
picked-from: '(?i)\bcherry[ -]?picked from(?: commit)?:?\s++([0-9a-f]{7,40}+)\b'
reverted: '(?i)\breverts?(?: commit)?:?\s++([0-9a-f]{7,40}+)\b'
revert: '(?i)(?:\[[^\]]*+]\s*+|\S+:\s++|[a-z]++-\d++\s++)?(revert(?:s|ed|ing)?|back(?:ed|ing)? ?out)\b'
reverted-subject: '(?i)revert "(.+)"'
reapplied-subject: '(?i)(?:re-?(?:apply|land):?\s++"?|revert "revert "(?!revert ))(.+?)"*+$'
fixed-up-subject: '(?:(?:fixup|squash|amend)! )++(.+)'
# A group for each kind of declaration, and then what may stand between the phrase and the id.
declaring-phrase: |
  (?i)\b(?:(?<follows>follow(?:s|ing)?[ -]?ups?|amend(?:s|ment|ing)?|fix-?ups?|addendum|complet(?:es|ing)|continuation)
  |(?<repairs>fix(?:es)?:|fixes(?= (?:commit )?\z)|regress\w*+|introduced|broken?|caused|fallout)
  |(?<missed>missed|missing (?:from|in)|forgot\w*+|incomplete|overlooked|left-?overs?))
  (?:[\s:,(\[`'"]++|(?:to|of|for|from|in|by|on|with|since|after|the|my|commit|change|fix|revision|rev|previous|earlier)\b
  |https?://\S*/commit/)*+\z
between-ids: '\A(?:[\s,&]|and|commit)++\z'

# Issues.
link: |
  (?i)<a\s[^<>]{0,200}?href=["']([^"'<>]++)[^<>]*+>[^<>]*+</a>
  |\[[^\[\]]*+]\((https?://[^()\s]++)\)
address: '(?i)https?://[^\s<>"]++'
issue-address: '(?i)://[^/]++/(\S+?/[^/]++)(?:/-)?/issues/(\d++)(?!\w)'
ticket-address: '(?i)(?:/browse/|/issues/|selectedIssue=)([a-z]\w*+-\d++)'
# Code, a line of a stack trace, an entity, and a colour.
no-numbers: |
  (?im)(?s:```.*?```)|`[^`\n]*+`
  |(?:^[ \t>*]*+|\bframe )#\d++:?[ \t]++(?:0x|/|\{main}|\[internal|[\w.:<>$~]++ ?\(.*\)(?: at | from |$))
  |&#\d++;
  |(?:colou?rs?|background|border|fill|stroke|shade|gr[ae]y|hex)\b(?:(?!fix|close|resolve|see|issue)[^\n#(]){0,25}+#(?:\d{3}|\d{6})\b(?: to #\d++)?
trace: '(?m)^\s*+#0\s'
frame: '(?m)(?<=\n)[ \t]*+#\d++\s'
issue-key: '(?<![A-Za-z0-9])(?=([A-Za-z]\w{0,40}+)-(\d++)(?![A-Za-z]|\.\d))'
issue-number: |
  (?i)(?:(?<![\w./-])(?<repo>[\w.-]++(?:/[\w.-]++)++)#
  |(?<![\w#])#
  |(?<![a-z0-9])(?:(?:issues?|bugs?|fix(?:e[sd])?|close[sd]?|resolve[sd]?|gh)#|gh-|issues?[ _/-]))
  (?<number>[1-9]\d{0,8}+)(?![\da-z]|\.\d)
# A merged branch such as fix/12-cart or 12-cart, as GitHub names one that is made from an issue.
issue-branch: |
  (?i)\AMerge .*?(?: from \S+?/|branch ')(?:\S+/)?([1-9]\d{0,8}+)[_-][a-z]{2}
closing: '(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s*+(?:issue\s*+|bug\s*+)?[\[(]?$'
before-a-request: '(?i)(?:\b(?:pull request|pr|pull|merge)\s*+|\()$'
# How GitHub, GitLab and Bitbucket name the request that a commit merges or squashes.
request: '(?i)(?:\(#|pull request #|merge request \S*!)(\d++)'

# Advisories: the ids of the common databases. The first line only spares most words the rest. A prefix that is
# also a word or a name needs its hyphen.
advisory: |
  (?i)(?<![a-z0-9])(?=[a-z]{1,8}+(?:[_-]|[\p{Pd} :#]?\d))(?:
  (?<database>cve|pysec|rustsec|osv|hsec|rsec|jlsec|rhsa|mfsa|vmsa|zdi|zsa|ghsl|oesa|suse-su|cnvd|jvndb
  |euvd|hcsec|mmsa|pmasa|wnpa-sec|sa-core|sa-contrib|typo3-(?:core|ext)-sa|rlsa|alsa|alas
  |(?:can|mal|gms|psf|elsa|ossa|trove|talos|asa|osa)(?=[\p{Pd}_]| \d{4}\p{Pd}))
  [\p{Pd}_ :]?(?<year>(?:19|20)\d\d)[\p{Pd}_ :]?(?<number>\d++)
  |ghsa(?:[-_]\w{4}){3}|(?:go|bit-[\w-]+)-20\d\d-\d{4,}+|snyk-[\w-]+\d|(?:dsa|dla|usn)-\d{3,5}-\d\d?+(?!\d)
  |(?:xsa|zdi-can|zdi-\d\d)-\d{3,}+|security-\d{2,}+(?![a-z]|\.\d)|s2-0\d\d|(?:jvn|jvnvu|vu)#\d++
  |osvdb-\d++|(?:ws|ast)-20\d\d-\d{3,}+|glsa-\d{6}-\d++|freebsd-sa-\d\d:\d++)
private-fork: '(?i)merge commit from fork'
# An id of any form lies between two of these, or at an end.
edge: '[^A-Z0-9]|$'
# For lower-case text. Names that mean nothing else come first, and then words that need their phrase.
# Dependabot links to a manual on "managing-security-vulnerabilities", whatever it upgrades.
flaw: |
  (?<![a-z0-9])(?=[a-z])(?:merge commit from fork|cves?|cwe[ _-]?\d++|oss-fuzz-[\w-]*\d
  |(?<!managing-security-)vuln(?:s|erab\w*+)?|xss|xxe|ssrf|rce|sqli|redos|ddos|denial.of.service|cross.site.\w++|clickjacking|zip.?slip|zip.?bomb|billion.laughs
  |idor|ssti|lfi|mitm|toctou|slowloris|man.in.the.middle|request.forgery|external.entit(?:y|ies)|insecure.direct.object|(?:local|remote).file.inclusion
  |(?:timing|padding).oracle|cache.poisoning|dns.rebinding|account.takeover|session.hijack\w*+|user(?:name)?.enumeration|(?:decompression|xml).bombs?
  |catastrophic.backtracking|type.confusion|(?:memory|heap).corruption|(?:heap|stack).based.(?:buffer.)?overflow|arbitrary.file.(?:read|write|upload|delet|overwrit)\w*+
  |exploit(?:able|ed)|attackers?|malicious(?:ly)?|prototype.pollution|request.smuggling|response.splitting|session.fixation
  |open.redirects?|use.after.free|double.free|privilege.escalation|side.channel|(?:remote|arbitrary).(?:code|command).execution
  |(?:sql|command|code|shell|header|crlf|log|ldap|xpath|html|script|template|ognl|spel|el|jndi|xml|entity|argument|path|formula|csv|css|js|javascript|regex|nosql|object|parameter).injections?
  |(?:path|directory|dir).traversals?|(?:buffer|heap|integer).(?:over|under)(?:flow|run|read)s?|(?:oob|out.of.bounds?).(?:heap.|memory.)?(?:reads?|writes?|access)
  |(?:auth\w*+|security|sandbox|permission|csrf).(?:bypass|escape)|(?:information|info|data).disclosure|info(?:rmation)?.leak\w*+|unauthori[sz]ed.access|(?:insecure|unsafe).deseriali[sz]ation
  |(?<!about-dependabot-)security.(?:fix\w*+|issues?|bugs?|flaws?|holes?|problems?|risks?|patch\w*+|advisor\w++|updates?|releases?|reasons?|concerns?|leaks?|reports?)
  |(?:fix\w*+|prevent\w*+|avoid\w*+|mitigat\w++|against|potential|possible)(?: an?| the)?.
  (?:[cx]srf|uaf|oob|exploits?|mass.assignment|injections?(?! of| in(?:to)? \w*(?:test|bean|constructor))
  |dos(?!\d|.(?:line|eol|new|end|format|file|path|style|batch|mode|time|date|build|compat|attr|partition|header)))
  |dos.(?:vector|issue|risk|protection|via|by|fix|in)|[cx]srf.(?:issue|flaw|fix|bug|in)|(?:an|this|the|security).exploit|exploitation
  |(?:an|this|such|these|of|to|from|against|prevent\w*+|avoid\w*+|mitigat\w++|possible|potential)(?: [\w-]++){0,3} attacks?(?!.(?:time|rate|damage|speed|animation|and.release))
  |(?:timing|replay|dos|force|downgrade|injection|traversal|symlink|dictionary|collision|phishing|spoofing|[cx]srf).attacks?|attack.(?:vector|surface|scenario)s?
  )(?![a-z])|(?:^|[\[(])security[\]):]|^(?:\[?|\w++\()sec[\]):]

# Purpose.
defect: '(?i)\b(\w*fix(es|ed|ing)?|bugs?|crash\w*|segfault\w*|regress\w*|broke\w*|leak\w*|overflow\w*|npe|wrong\w*|incorrect\w*|avoid|prevent)\b'
closes-a-bug: '(?im)^(fix(es|ed)?|bug):? *(#\d|http|issue|bug|[A-Z]+-\d)'
indented-language: '(?i)(?:\.(?:py[iwx]?|ya?ml|hs|nim|coffee|fsx?|elm|sass|pug|haml|slim|gd|bzl|mk)|(?:^|/)makefile)$'
# The subject of a release, in lower case.
version: '\bv?\d++\.\d[\w.+-]*+'
releasing: '\b(releas|bump|prep|version|tag)\w*+'
filler: '^\[[^\]]*+]|#\d++|\b(chore|build|ci|set|update[ds]?|new|the|for|to|of)\b'
