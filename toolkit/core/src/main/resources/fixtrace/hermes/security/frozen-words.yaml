# Frozen with the views of messages, the keyword baseline and the datasets' tag "silent". A better list belongs in text/message.yaml.

# What no view sees, since it would reveal how the SAP data was sampled.
address: 'https?://\S++|(?<![\w.+-])[\w.+-]++@[\w.-]++|\b[0-9a-f]{12,40}+\b'
digits: '\d++'
word: '[A-Za-z]++'

# message-numbers
issue: '#\d|[A-Z]-\d'
plain-advisory: 'CVE-|GHSA-|Merge commit from fork'

# word-lists. The second is for lower-case text.
advisory: |
  (?i)(?<![a-z0-9])(?:cve(?:[ _-]?\d{4}[ _-]?\d++|s)?|cwe[ _-]?\d++|ghsa(?:-\w{4}){3}|(?:rustsec|pysec|osv|zdi|oss-fuzz|snyk)-[\w-]*\d
  |go-20\d\d-\d++|s2-0\d\d|security-\d++|merge commit from fork)(?![a-z])
disclosure: |
  (?<![a-z0-9])(?:cve(?:[ _-]?\d{4}[ _-]?\d++|s)?|cwe[ _-]?\d++|ghsa(?:-\w{4}){3}|(?:rustsec|pysec|osv|zdi|oss-fuzz|snyk)-[\w-]*\d
  |go-20\d\d-\d++|s2-0\d\d|security-\d++|merge commit from fork
  |vuln(?:s|erab\w*+)?|xss|xxe|ssrf|rce|sqli|redos|ddos|denial.of.service|cross.site.\w++|clickjacking|zip.?slip|zip.?bomb|billion.laughs
  |exploit(?:s|able|ation)?(?! the )|attack(?:s|ers?)?|malicious(?:ly)?|prototype.pollution|request.smuggling|response.splitting|session.fixation
  |open.redirects?|use.after.free|double.free|privilege.escalation|side.channel|(?:remote|arbitrary).(?:code|command).execution
  |(?:sql|command|code|shell|header|crlf|log|ldap|xpath|html|script|template|ognl|spel|el|jndi|xml|entity|argument|path|formula|csv|css|js|javascript|regex|nosql).injections?
  |(?:path|directory|dir).traversals?|(?:buffer|heap|integer).(?:over|under)(?:flow|run|read)s?|out.of.bounds?.(?:read|write)s?
  |(?:auth\w*+|security|sandbox|permission|csrf).(?:bypass|escape)|(?:information|info|data).disclosure|unauthori[sz]ed.access|(?:insecure|unsafe).deseriali[sz]ation
  |security.(?:fix\w*+|issues?|bugs?|flaws?|holes?|problems?|risks?|patch\w*+|advisor\w++|updates?|releases?|reasons?|concerns?|leaks?|reports?)
  |(?:fix\w*+|prevent\w*+|avoid\w*+|mitigat\w++|against|potential|possible)(?: an?| the)?.
  (?:[cx]srf|injections?(?! of| in(?:to)? \w*(?:test|bean|constructor))|dos(?!.(?:line|eol|new|end|format|file|path|style|batch|mode|time|date|build|compat)))
  |dos.(?:vector|issue|risk|protection|via|by|fix)|[cx]srf.(?:issue|flaw|fix|bug|in)
  )(?![a-z])|(?:^|[\[(])(?:security|sec)[\]):]
