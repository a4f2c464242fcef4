# Frozen with version 1 of the view purpose. Each list is a feature of a subject, and decides nothing alone.
cosmetic: '(?i)\b(typos?|spelling|grammar|wording|indent\w*|white.?space|\w*format\w*|\w*style|\w*lint\w*|pep.?8|cs|nits?|warnings?)\b'
restructures: '(?i)\b(clean\w*|tidy\w*|refactor\w*|simplif\w*|renam\w*|unused|unnecessary|redundant|duplicat\w*|extract\w*|optimi[sz]\w*|perf\w*)\b'
releases: '(?i)\b(change.?log|release\w*|bump\w*|version|upgrad\w*|deps)\b|\d\.\d++\.\d'
tests: '(?i)\b(tests?|specs?|testing|coverage|testcases?)\b'
reviewed: '(?i)\b(review\w*|feedback|suggest\w*|address\w*|requested|wip)\b'
instead: '(?i)\b(instead|rather|replace\w*|use|switch\w*)\b'
guards: '(?i)\b(only|when|if|unless|case|check\w*|handl\w*|null|empty|guard\w*)\b'
undoes: '(?i)\b(revert\w*|undo\w*|back.?out|roll.?back)\b'
mends: '(?i)\b(\w*fix(es|ed|ing)?|bugs?|correct\w*|crash\w*|errors?|fail\w*|wrong\w*|broke\w*|don.?t|do not|ensure|make sure)\b'
polishes: '(?i)\b(minor|small|tweak\w*|improve\w*|polish\w*|clar\w*|readab\w*|debug\w*|log\w*|messages?|translat\w*|updat\w*)\b'
condition: '\b(?:if|elif|elsif|unless|catch|except|rescue)\b|&&|\|\|'
# Such as "http2:" or "[parser]".
area: '\A(?:\[[^\]]*+]|[^\s:]++:)'
