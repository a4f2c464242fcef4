# Frozen with the views of tracing. The classes follow CWE, and the patterns also take its numbers.
# Each class has the pattern by which an advisory names it, in lower case, and the words that its fixes use.
cross-site scripting:
  - 'cross.site.script|\bxss|(?:html|script|javascript) injection|web script|web page generation|cwe-(?:79|80)\b'
  - xss cross scripting entities escape escaping htmlspecialchars htmlentities sanitize sanitise html encode purify strip tags svg markup
request forgery:
  - 'cross.site request|\b[cx]srf|cwe-352\b'
  - csrf xsrf forgery token post referer samesite nonce crumb
server-side request forgery:
  - 'server.side request|\bssrf|cwe-918\b'
  - ssrf localhost loopback private internal network address host url ip redirect
SQL injection:
  - 'sql|cwe-89\b'
  - sql sqli injection quote escape bind prepared query parameter identifier
command injection:
  - '(?:command|shell|argument|option) injection|os command|arbitrary (?:\w+ )?commands|cwe-(?:77|78|88)\b'
  - command injection shell escape escapeshellarg quote exec spawn argument sanitize rce
code execution:
  - '(?:code|template|expression) injection|(?:remote|arbitrary) code|code execution|\brce\b|sandbox|cwe-(?:94|95|1336)\b'
  - rce injection eval sandbox execution unsafe template expression block allow
path traversal:
  - 'traversal|zip.?slip|\.\./|dot dot|arbitrary files?|pathname|file inclusion|cwe-(?:22|23|29|35|73)\b'
  - traversal path directory outside normalize canonical realpath basename clean slip escape filename lfi
link following:
  - 'symlink|symbolic link|hard ?link|link following|cwe-(?:59|61)\b'
  - symlink symbolic link follow nofollow lstat resolve
file upload:
  - 'upload|cwe-434\b'
  - upload extension mime type file attachment
open redirect:
  - 'redirect|cwe-601\b'
  - redirect open url next return host location
XML entities:
  - '\bxxe|external entit|entity expansion|billion laughs|cwe-(?:611|776)\b'
  - xxe entity external doctype dtd xml secure processing
deserialization:
  - 'deseriali[sz]|gadget|unmarshal|pickle|cwe-502\b'
  - deserialization serialization gadget block blacklist whitelist allowlist class unserialize unsafe
prototype pollution:
  - 'prototype pollution|__proto__|cwe-1321\b'
  - prototype pollution proto constructor own property
slow regular expression:
  - 'redos|regular expression|regex|backtrack|cwe-1333\b'
  - redos regex regexp regular backtracking catastrophic quadratic exponential pattern
out-of-bounds read:
  - 'out.of.bounds? (?:\w+ )?read|over.?read|under.?read|oob|invalid read|read (?:access|past|beyond)|cwe-12[567]\b'
  - oob bounds overread read overflow past beyond end length check buffer size crash illegal invalid memory access
buffer overflow:
  - 'buffer.(?:over|under)(?:flow|run)|heap.(?:based|overflow)|stack.based|out.of.(?:bounds?|range)|memory corruption|invalid write|cwe-(?:119|12[0-4]|787|78[68]|823)\b'
  - overflow oob bounds buffer heap write length size check overrun crash past beyond illegal invalid memory access
integer overflow:
  - 'integer (?:over|under)flow|wraparound|signedness|left shift|representable|cwe-(?:19[01]|680|681)\b'
  - integer overflow underflow cast signed unsigned max shift negative
use after free:
  - 'use.after.free|double.free|\buaf|expired pointer|dangling|invalid free|cwe-41[56]\b'
  - uaf free freed double dangling
null pointer:
  - '(?:null|nil).(?:pointer|ptr|deref)|segmentation|segv|untrusted pointer|cwe-476\b'
  - null nil deref dereference pointer segfault segv crash
memory leak:
  - 'memory.leak|cwe-(?:401|772)\b'
  - leak memleak memory free destroy release relinquish
uninitialized memory:
  - 'uninitiali[sz]ed|cwe-(?:457|908)\b'
  - uninitialized initialize memset zero calloc
division by zero:
  - 'divi\w+.by.zero|floating.point exception|cwe-369\b'
  - division divide zero fpe reciprocal
endless work:
  - '(?:infinite|endless|large|long) (?:loop|recursion)|uncontrolled recursion|stack (?:overflow|exhaustion|consumption)|\bhang|cwe-(?:674|835)\b'
  - infinite endless loop recursion depth nested stack hang cycle eof
exhaustion:
  - 'exhaust|consumption|without limits|out.of.memory|\boom\b|bomb|unbounded|excessive|large (?:\w+ )?(?:memory|alloc)|cwe-(?:400|770|789)\b'
  - limit maximum max size large memory dos exceed bound length allocation
crash:
  - 'panic|assertion|uncaught|unhandled|crash|abort|cwe-(?:248|617)\b'
  - panic crash assert assertion invalid malformed error handle
authorization:
  - 'authori[sz]|access control|privilege|permission|\bidor|direct object|cwe-(?:269|28[45]|639|732|86[23])\b'
  - permission access authorization unauthorized forbidden privilege role admin owner user acl rights idor restrict
authentication:
  - 'authentication|\blog.?in\b|brute.force|\b2fa|\bmfa|cwe-(?:28[78]|290|30[67])\b'
  - authentication auth login password credentials token verify rate attempts mfa
sessions:
  - 'session|cookie|cwe-(?:384|613|614|1004)\b'
  - session cookie secure httponly expire invalidate logout regenerate
weak passwords:
  - 'weak password|password (?:requirement|polic|strength|reset|recovery)|cwe-(?:521|620|640)\b'
  - password length minimum strength policy reset
disclosure:
  - 'sensitive|information (?:disclosure|exposure|leak)|cleartext|plaintext|enumerat|cwe-(?:20[0139]|312|522|532)\b'
  - leak sensitive expose hide redact mask secret password log private disclosure strip
timing:
  - 'timing|side.channel|constant.time|cwe-208\b'
  - timing constant time compare equal digest
cryptography:
  - 'certificate|signature|hostname verif|man.in.the.middle|random|crypto|cwe-(?:295|297|32[67]|33[08]|347)\b'
  - certificate verify verification signature tls ssl hostname random secure algorithm
header injection:
  - 'smuggling|splitting|crlf|header injection|cwe-(?:93|113|444)\b'
  - smuggling header crlf newline invalid chunked transfer encoding length whitespace reject
cross-origin access:
  - 'clickjack|ui layers|\bcors\b|cross.origin|cwe-(?:346|942|1021)\b'
  - clickjacking frame options ancestors csp origin cors header
formula injection:
  - 'formula|csv injection|cwe-1236\b'
  - csv formula export escape injection
race:
  - '\brace\b|toctou|time.of.check|cwe-36[27]\b'
  - race lock mutex concurrent atomic thread
