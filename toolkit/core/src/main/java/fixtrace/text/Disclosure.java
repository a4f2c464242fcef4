package fixtrace.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** Whether a message tells its reader of a vulnerability. Words that have an everyday meaning count only in a telling phrase. */
public final class Disclosure {
    /** Advisories, and what GitHub writes when a private fix is merged. */
    private static final String ADVISORIES =
            "cve(?:[ _-]?\\d{4}[ _-]?\\d++|s)?|cwe[ _-]?\\d++|ghsa(?:-\\w{4}){3}|(?:rustsec|pysec|osv|zdi|oss-fuzz|snyk)-[\\w-]*\\d|go-20\\d\\d-\\d++|s2-0\\d\\d"
                    + "|security-\\d++|merge commit from fork";

    private static final Pattern ADVISORY = Pattern.compile("(?i)(?<![a-z0-9])(?:" + ADVISORIES + ")(?![a-z])");

    private static final Pattern TELLING = Pattern.compile("(?<![a-z0-9])(?:"
            + String.join(
                    "|",
                    ADVISORIES,
                    // Words that mean nothing else.
                    "vuln(?:s|erab\\w*+)?|xss|xxe|ssrf|rce|sqli|redos|ddos|denial.of.service|cross.site.\\w++|clickjacking|zip.?slip|zip.?bomb|billion.laughs",
                    "exploit(?:s|able|ation)?(?! the )|attack(?:s|ers?)?|malicious(?:ly)?|prototype.pollution|request.smuggling|response.splitting|session.fixation",
                    "open.redirects?|use.after.free|double.free|privilege.escalation|side.channel|(?:remote|arbitrary).(?:code|command).execution",
                    // Words that need their phrase.
                    "(?:sql|command|code|shell|header|crlf|log|ldap|xpath|html|script|template|ognl|spel|el|jndi|xml|entity|argument|path|formula|csv|css|js|javascript|regex|nosql).injections?",
                    "(?:path|directory|dir).traversals?|(?:buffer|heap|integer).(?:over|under)(?:flow|run|read)s?|out.of.bounds?.(?:read|write)s?",
                    "(?:auth\\w*+|security|sandbox|permission|csrf).(?:bypass|escape)|(?:information|info|data).disclosure|unauthori[sz]ed.access|(?:insecure|unsafe).deseriali[sz]ation",
                    "security.(?:fix\\w*+|issues?|bugs?|flaws?|holes?|problems?|risks?|patch\\w*+|advisor\\w++|updates?|releases?|reasons?|concerns?|leaks?|reports?)",
                    "(?:fix\\w*+|prevent\\w*+|avoid\\w*+|mitigat\\w++|against|potential|possible)(?: an?| the)?.(?:[cx]srf|injections?(?! of| in(?:to)? \\w*(?:test|bean|constructor))|dos(?!.(?:line|eol|new|end|format|file|path|style|batch|mode|time|date|build|compat)))",
                    "dos.(?:vector|issue|risk|protection|via|by|fix)|[cx]srf.(?:issue|flaw|fix|bug|in)")
            + ")(?![a-z])|(?:^|[\\[(])(?:security|sec)[\\]):]");

    private Disclosure() {}

    /** Whether it refers to an advisory, even in a trailer. */
    public static boolean ofAnAdvisory(String message) {
        return ADVISORY.matcher(message).find();
    }

    public static boolean in(String message) {
        return TELLING.matcher(Trailers.removedFrom(message).toLowerCase(Locale.ROOT))
                .find();
    }
}
