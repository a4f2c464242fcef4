# General knowledge of vulnerability classes, not drawn from the data. A stem in several lists counts for the first.
guards: >-
  validate verify check reject prevent disallow disable enforce ensure protect invalid illegal safe safely strict
  avoid require refuse
access: >-
  permission privilege authorize authorization unauthorized acl forbidden deny denied restrict admin sandbox access
  role
attack: >-
  cve cwe security vulnerability vulnerable exploit attack attacker malicious untrusted insecure unsafe advisory
  harden bypass spoof hijack tamper forge disclosure
cryptography: >-
  ssl tls certificate hostname cipher signature timing padding random digest encrypt
deserialization: >-
  deserialize deserialization serialization gadget whitelist blacklist allowlist denylist trusted unmarshal
  polymorphic
exhaustion: >-
  dos denial overflow infinite loop limit exceed maximum oom exhaust bomb recursion bounds
forgery: >-
  csrf xsrf ssrf crumb cors origin redirect referer clickjacking fixation nonce cookie session
injection: >-
  xss injection inject escape unescaped sanitize sanitise encode encoding script html quote crlf ognl spel eval
  expression
paths: >-
  traversal canonical normalize slip symlink outside directory relative
secrets: >-
  password secret credential token leak expose sensitive mask redact plaintext
xml: >-
  xxe entity entities external doctype dtd sax resolver expansion
